import { platform } from "@/lib/platform/platform";
import { BASE_HEADERS, belongsIn304, type HeaderValues, isUnchanged } from "./headers";
import type { Incoming, Reply } from "./message";

export const respond = (status: number, body: Reply["body"], headers?: HeaderValues): Reply => ({
  status,
  // A second spread would make V8 build a new shape for every reply.
  headers: Object.assign({}, BASE_HEADERS, headers),
  body,
});

export const respondJson = (status: number, value: unknown, headers?: HeaderValues): Reply =>
  respond(status, JSON.stringify(value), { "content-type": "application/json", ...headers });

export const respondText = (status: number, text: string, headers?: HeaderValues): Reply =>
  respond(status, text, { "content-type": "text/plain; charset=utf-8", ...headers });

export const respondLine = (status: number, line: string, headers?: HeaderValues): Reply =>
  respondText(status, `${line}\n`, headers);

/** The 304 for an answer with these headers, if the sender has it already. */
export function notModified(request: Incoming, headers: HeaderValues): Reply | undefined {
  if (!isUnchanged(request.headers.get("if-none-match"), headers.etag)) return undefined;
  const kept = Object.entries({ ...BASE_HEADERS, ...headers }).filter(([name]) =>
    belongsIn304(name),
  );
  return { status: 304, headers: Object.fromEntries(kept), body: null };
}

/** Features throw only when a store fails them. That is logged here, and is never a "not found". */
export async function orUnavailable<T>(work: Promise<T>): Promise<T | { refused: "unavailable" }> {
  try {
    return await work;
  } catch (error) {
    platform().log.error({ error }, "A request failed");
    return { refused: "unavailable" };
  }
}
