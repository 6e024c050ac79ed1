import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { encodedSizeOf } from "@/lib/http/input/body";
import { refuse } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";

async function refuseAsTooLarge(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const refusal = refuse(request.url ?? "", { refused: "too_large", maxBytes: maxPasteBytes() });
  response.writeHead(refusal.status, Object.fromEntries(refusal.headers)).end(await refusal.text());
}

/** Next reads a form into memory before the app can judge it, so the gateway must. */
export function withBodyCap(app: RequestListener): RequestListener {
  return (request, response) => {
    let room = encodedSizeOf(maxPasteBytes());
    if (Number(request.headers["content-length"]) > room)
      return void refuseAsTooLarge(request, response);

    // A chunked body announces no size. Counting it on the way in leaves the stream to its reader.
    const push = request.push.bind(request);
    request.push = (chunk: Buffer | null) => {
      room -= chunk?.length ?? 0;
      if (room >= 0) return push(chunk);
      request.push = () => false;
      if (response.headersSent) request.destroy();
      else void refuseAsTooLarge(request, response).then(() => request.socket.destroySoon());
      return false;
    };
    app(request, response);
  };
}
