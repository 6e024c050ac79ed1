import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { anyActorOf } from "@/lib/http/caller";
import { encodedSizeOf, ENVELOPE_BYTES } from "@/lib/http/input/body";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable, refuse } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { invalid } from "@/lib/pastes/refusal";
import { headersOf } from "./header-source";
import { sendReply } from "./send-reply";

const send = (response: ServerResponse, refusal: Refusal): void =>
  sendReply(response, refuse(response.req.url ?? "", refusal));

/** Next answers any other with a bare 500, and may print it, key and all. */
function isWellFormedPath(url: string): boolean {
  try {
    return decodeURIComponent(url.split("?")[0] ?? "").startsWith("/");
  } catch {
    return false;
  }
}

/** A chunked body announces no size. Counting it on the way in leaves the stream to its reader. */
function onceOver(request: IncomingMessage, cap: number, onOver: () => void): void {
  const push = request.push.bind(request);
  let room = cap;
  request.push = (chunk: Buffer | null) => {
    room -= chunk?.length ?? 0;
    if (room >= 0) return push(chunk);
    request.push = () => true;
    onOver();
    return true;
  };
}

/** Without a database, nobody can be told from a guest. */
async function maxBytesFor(request: IncomingMessage): Promise<number> {
  const actor = await orUnavailable(anyActorOf(headersOf(request)));
  return maxPasteBytes("refused" in actor ? {} : actor);
}

/** Refuses what Next would not refuse well. Above all, it reads a whole form before the app sees it. */
export function guardNext(app: RequestListener): RequestListener {
  async function capBody(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const tooLarge = { refused: "too_large", maxBytes: await maxBytesFor(request) } as const;
    const cap = encodedSizeOf(tooLarge.maxBytes);
    if (Number(request.headers["content-length"]) > cap) return send(response, tooLarge);

    onceOver(request, cap, () => {
      if (response.headersSent) request.destroy();
      else send(response, tooLarge);
    });
    app(request, response);
  }

  return (request, response) => {
    const { url = "", headers } = request;
    const mayBeLarge =
      "transfer-encoding" in headers || Number(headers["content-length"]) > ENVELOPE_BYTES;
    if (!isWellFormedPath(url)) send(response, invalid("The address is malformed."));
    else if (mayBeLarge) void capBody(request, response);
    else app(request, response);
  };
}
