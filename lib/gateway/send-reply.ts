import type { ServerResponse } from "node:http";
import type { Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { refuse } from "@/lib/web/handler";
import { hasLargeBody } from "./header-source";

export function sendReply(response: ServerResponse, { status, headers, body }: Reply): void {
  const { req: request } = response;
  // A short body that was refused is read and dropped, to keep the connection.
  const isLong = "transfer-encoding" in request.headers || hasLargeBody(request);
  if (!request.complete && isLong) headers.connection = "close";

  if (body instanceof ReadableStream) throw new Error("A handler that streams cannot be mounted");
  if (body !== null) headers["content-length"] = String(Buffer.byteLength(body));
  response.writeHead(status, headers).end(body);
  // A handler that stopped reading half way has left the request paused.
  if (!request.complete) request.removeAllListeners("readable").resume();
}

export const sendRefusal = (response: ServerResponse, refusal: Refusal): void =>
  sendReply(response, refuse(response.req.url ?? "", refusal));
