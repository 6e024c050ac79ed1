import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { encodedSizeOf } from "@/lib/http/input/body";
import type { Refusal } from "@/lib/http/problems";
import { refuse } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { invalid } from "@/lib/pastes/refusal";

async function send(response: ServerResponse, refusal: Refusal): Promise<void> {
  const answer = refuse(response.req.url ?? "", refusal);
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
}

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

/** Refuses what Next would not refuse well. Above all, it reads a whole form before the app sees it. */
export function guardNext(app: RequestListener): RequestListener {
  return (request, response) => {
    if (!isWellFormedPath(request.url ?? "")) {
      return void send(response, invalid("The address is malformed."));
    }
    const tooLarge = { refused: "too_large", maxBytes: maxPasteBytes() } as const;
    const cap = encodedSizeOf(tooLarge.maxBytes);
    if (Number(request.headers["content-length"]) > cap) return void send(response, tooLarge);

    onceOver(request, cap, () => {
      if (response.headersSent) request.destroy();
      else void send(response, tooLarge).then(() => request.socket.destroySoon());
    });
    app(request, response);
  };
}
