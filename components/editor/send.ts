import { NO_ANSWER } from "@/components/ui/no-answer";
import type { Failure } from "@/lib/http/editor/failure";

export type Answer = { body?: unknown; failure?: Failure };

export type Sending = {
  headers?: Record<string, string>;
  form?: FormData;
  onProgress?: (share: number) => void;
  /** Nothing is sent until this has settled, nor if it gives a failure. */
  objection?: Promise<Failure | undefined>;
};

/** A proxy in front answers with a page of its own, so only its status can be put into words. */
const CAUSES: Record<number, string> = {
  0: NO_ANSWER,
  413: "The paste is too large for a proxy in front of this site.",
  429: "There have been too many requests. Wait a moment and try again.",
};

function answerOf(status: number, body: unknown): Answer {
  const json = typeof body === "object" && body !== null;
  // A Wi-Fi sign-in page is a 200 too, but not JSON.
  if (status === 204 || (status < 300 && json)) return { body };
  if (json && "detail" in body && "code" in body) return { failure: body as Failure };
  const unexpected = `The server gave an unexpected answer (status ${status}). Try again in a moment.`;
  return { failure: { detail: CAUSES[status] ?? unexpected } };
}

/** Never rejects. It uses XMLHttpRequest because `fetch` cannot report an upload's progress. */
export async function send(method: string, path: string, sending: Sending = {}): Promise<Answer> {
  const failure = await sending.objection;
  if (failure) return { failure };
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open(method, path);
    request.responseType = "json";
    request.setRequestHeader("x-offcut-editor", "1");
    for (const [name, value] of Object.entries(sending.headers ?? {})) {
      request.setRequestHeader(name, value);
    }
    request.upload.onprogress = ({ loaded, total }) => sending.onProgress?.(loaded / (total || 1));
    request.onloadend = () => resolve(answerOf(request.status, request.response));
    request.send(sending.form);
  });
}
