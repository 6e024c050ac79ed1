import type { IncomingMessage } from "node:http";
import type { HeaderSource } from "@/lib/http/client";
import type { Incoming } from "@/lib/http/message";
import { ORDINARY_BYTES } from "@/lib/limits/in-flight";

/** Node's headers, as the app's rules read them, without the cost of building a web `Headers`. */
export const headersOf = ({ headers }: IncomingMessage): HeaderSource => ({
  get: (name) => headers[name]?.toString(),
});

export const incomingOf = (request: IncomingMessage): Incoming => ({
  method: request.method ?? "",
  url: `http://site${request.url}`,
  headers: headersOf(request),
  body: request,
  keepsEncoding: true,
});

export const hasBody = ({ headers }: IncomingMessage): boolean =>
  "transfer-encoding" in headers || Number(headers["content-length"]) > 0;

export const hasLargeBody = ({ headers }: IncomingMessage): boolean =>
  Number(headers["content-length"]) > ORDINARY_BYTES;
