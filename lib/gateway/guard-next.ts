import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { encodedSizeOf, ENVELOPE_BYTES } from "@/lib/http/body";
import { anyActorOf } from "@/lib/http/caller";
import type { Refusal } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { invalid } from "@/lib/pastes/refusal";
import { hasBody, headersOf } from "./header-source";
import type { PacedRequest } from "./paced-request";
import { NEXT_TURNS } from "./pools";
import type { Reservations, ReservingListener } from "./reservations";
import { sendRefusal } from "./send-reply";

/** Next answers any other with a bare 500, and may print it, key and all. */
function isWellFormedPath(url: string): boolean {
  try {
    return decodeURIComponent(url.split("?")[0] ?? "").startsWith("/");
  } catch {
    return false;
  }
}

/** Without a database, nobody can be told from a guest. */
async function maxBytesFor(request: IncomingMessage): Promise<number> {
  const actor = await orUnavailable(anyActorOf(headersOf(request), "any"));
  return maxPasteBytes("refused" in actor ? {} : actor);
}

/** Next reads a whole form before the app sees it, so its size is judged and reserved here. */
async function admitBody(
  request: PacedRequest,
  response: ServerResponse,
  reservations: Reservations,
): Promise<Refusal | undefined> {
  const announced = Number(request.headers["content-length"] ?? Infinity);
  if (announced <= ENVELOPE_BYTES) return reservations.holdBody(announced);

  const tooLarge = { refused: "too_large", maxBytes: await maxBytesFor(request) } as const;
  const cap = encodedSizeOf(tooLarge.maxBytes);
  if (announced !== Infinity) return announced > cap ? tooLarge : reservations.holdBody(announced);

  const busy = await reservations.holdBody(cap);
  if (busy) return busy;
  request.limitBody(cap, () => {
    if (response.headersSent) request.destroy();
    else sendRefusal(response, tooLarge);
  });
  return undefined;
}

/** Refuses what Next would not refuse well, and gives it few of one address's requests at a time. */
export function guardNext(app: RequestListener): ReservingListener {
  return (request, response, reservations) => {
    const start = (refusal?: Refusal): void =>
      refusal
        ? sendRefusal(response, refusal)
        : reservations.inTurn(NEXT_TURNS, () => app(request, response));

    if (!isWellFormedPath(request.url ?? "")) start(invalid("The address is malformed."));
    else if (hasBody(request)) void admitBody(request, response, reservations).then(start);
    else start();
  };
}
