import { NO_ANSWER } from "@/components/ui/no-answer";
import type { Failure } from "@/lib/web/editor/failure";

export type Answer = {
  body?: unknown;
  failure?: Failure;
  /** The server may have done it, despite the failure. */
  inDoubt?: boolean;
};

export type Sending = {
  headers?: Record<string, string>;
  /** Asked for only once there is no objection. */
  form?: (signal?: AbortSignal) => Promise<FormData | Failure>;
  onProgress?: (share: number) => void;
  signal?: AbortSignal;
  /** Nothing is sent until this has settled, nor if it gives a failure. */
  objection?: Promise<Failure | undefined>;
};

/** A proxy in front answers with a page of its own, so only its status can be put into words. */
const CAUSES: Record<number, string> = {
  0: NO_ANSWER,
  413: "The paste is too large for a proxy in front of this site.",
  429: "There have been too many requests. Wait a moment and try again.",
};

/** Long enough for a slow phone to send what it has buffered, of which a page hears nothing. */
const LONGEST_SILENCE_MS = 60_000;

const SILENT = "The server has not answered for a minute. Check your connection and try again.";
const STOPPED_UNSENT = "Sending was stopped.";
const STOPPED = `${STOPPED_UNSENT} It may have been saved even so.`;

const doubt = (detail: string): Answer => ({ failure: { detail }, inDoubt: true });

/** For a save's work in the browser, which may wait for a script that never comes. */
export const unlessStopped = <T>(work: Promise<T>, signal?: AbortSignal): Promise<T | Failure> =>
  Promise.race([
    work,
    new Promise<Failure>((resolve) =>
      signal?.addEventListener("abort", () => resolve({ detail: STOPPED_UNSENT })),
    ),
  ]);

function answerOf(status: number, body: unknown): Answer {
  const json = typeof body === "object" && body !== null;
  // A Wi-Fi sign-in page is a 200 too, but not JSON.
  if (status === 204 || (status < 300 && json)) return { body };
  if (json && "detail" in body && "code" in body)
    return { failure: body as Failure, inDoubt: body.code === "unavailable" };
  const unexpected = `The server gave an unexpected answer (status ${status}). Try again in a moment.`;
  return doubt(CAUSES[status] ?? unexpected);
}

/**
 * Never rejects, and gives up once nothing has moved for a while, however long the whole has taken.
 * It uses XMLHttpRequest because `fetch` cannot report an upload's progress.
 */
export async function send(method: string, path: string, sending: Sending = {}): Promise<Answer> {
  const failure = await sending.objection;
  if (failure) return { failure };
  const form = sending.form && (await unlessStopped(sending.form(sending.signal), sending.signal));
  if (sending.signal?.aborted) return { failure: { detail: STOPPED_UNSENT } };
  if (form && !(form instanceof FormData)) return { failure: form };
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    let silence: ReturnType<typeof setTimeout> | undefined;
    function giveUp(detail: string): void {
      resolve(doubt(detail));
      request.abort();
    }
    function onMovement(): void {
      clearTimeout(silence);
      silence = setTimeout(() => giveUp(SILENT), LONGEST_SILENCE_MS);
    }
    request.open(method, path);
    request.responseType = "json";
    request.setRequestHeader("x-offcut-editor", "1");
    for (const [name, value] of Object.entries(sending.headers ?? {})) {
      request.setRequestHeader(name, value);
    }
    request.upload.onprogress = ({ loaded, total }) => {
      onMovement();
      sending.onProgress?.(loaded / (total || 1));
    };
    request.onloadend = () => {
      clearTimeout(silence);
      resolve(answerOf(request.status, request.response));
    };
    sending.signal?.addEventListener("abort", () => giveUp(STOPPED));
    onMovement();
    request.send(form);
  });
}
