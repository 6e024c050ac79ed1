import type { HeaderSource } from "./client";
import type { HeaderValues } from "./headers";

// Handlers take and give these in place of the web's Request and Response, which cost more to build
// than a paste does to read. So the gateway can call a handler as it is.

/** A web Request is one too. */
export type Incoming = {
  method: string;
  /** Absolute, but its origin means nothing: ask `originOf`. */
  url: string;
  headers: HeaderSource;
  body: AsyncIterable<Uint8Array> | null;
  /** Set by the gateway. Next drops a reply's Content-Encoding, and compresses the body itself. */
  keepsEncoding?: boolean;
};

export type Reply = {
  status: number;
  headers: HeaderValues;
  body: string | Buffer<ArrayBuffer> | ReadableStream | null;
};

export const toResponse = ({ body, ...init }: Reply): Response => new Response(body, init);

export const pathnameOf = (url: string): string =>
  /^(?:\w+:\/\/[^/]*)?([^?]*)/.exec(url)?.[1] ?? "";
