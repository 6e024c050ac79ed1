import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { encodedSizeOf } from "@/lib/http/input/body";
import { refuse } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";

async function refuseAsTooLarge(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const refusal = refuse(request.url ?? "", { refused: "too_large", maxBytes: maxPasteBytes() });
  response.writeHead(refusal.status, Object.fromEntries(refusal.headers)).end(await refusal.text());
}

/** Next reads a form into memory before the app sees it, so its size is judged here, by its header. */
export function withBodyCap(app: RequestListener): RequestListener {
  return (request, response) => {
    const cap = encodedSizeOf(maxPasteBytes());
    if (Number(request.headers["content-length"]) > cap) return void refuseAsTooLarge(request, response);

    // A chunked body announces no size. Counting on the socket leaves the stream to its reader.
    if ("transfer-encoding" in request.headers) {
      const { socket } = request;
      const most = socket.bytesRead + cap;
      const check = (): void => {
        if (socket.bytesRead <= most || request.complete) return;
        socket.off("data", check);
        if (response.headersSent) socket.destroy();
        else void refuseAsTooLarge(request, response).then(() => socket.destroySoon());
      };
      socket.on("data", check);
      response.once("close", () => socket.off("data", check));
    }
    app(request, response);
  };
}
