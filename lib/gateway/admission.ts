import type { RequestListener, ServerResponse } from "node:http";
import { BUSY } from "@/lib/limits/in-flight";
import { REQUEST_HEADER, requestsInFlight } from "@/lib/http/in-flight";
import { nextGap } from "./gaps";
import { hasLargeBody, headersOf } from "./header-source";
import type { PacedRequest } from "./paced-request";
import { LARGE_UPLOADS, REQUESTS } from "./pools";
import { Reservations, type ReservingListener } from "./reservations";
import { sendRefusal } from "./send-reply";
import { senderOf } from "./sender";

/** Work goes on when its sender resets the connection, and may still hold what it reserved. */
const ORPHAN_MS = 10_000;

let lastNumber = 0;

function turnAway(request: PacedRequest, response: ServerResponse): void {
  if (!hasLargeBody(request)) return sendRefusal(response, BUSY);
  // Other refused bodies are read and dropped, which for a flood of these costs too much.
  request.ignoreBody();
  void nextGap().then(() => sendRefusal(response, BUSY));
}

/** Lets a request in if its sender has a place left, and puts its reservations where the app finds them. */
export function withReservations(app: ReservingListener): RequestListener {
  return (incoming, response) => {
    const request = incoming as PacedRequest;
    const sender = senderOf(headersOf(request));
    const release = (hasLargeBody(request) ? LARGE_UPLOADS : REQUESTS).tryTake(sender.share, 1);
    if (!release) return turnAway(request, response);

    const reservations = new Reservations(response, sender);
    // As a bare number it would be an index, and V8 would keep a long array of them.
    const id = `#${++lastNumber}`;
    request.headers[REQUEST_HEADER] = id;
    requestsInFlight[id] = reservations;
    const end = (): void => {
      delete requestsInFlight[id];
      reservations.end();
      release();
    };
    response.once("close", () => {
      const wasUploading = !request.complete && !reservations.holdsText;
      if (response.writableEnded || wasUploading) end();
      else setTimeout(end, ORPHAN_MS).unref();
    });
    app(request, response, reservations);
  };
}
