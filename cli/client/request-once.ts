import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { failureOf, NoAnswer } from "./failure";
import { type Call, type Reading, request } from "./request";
import type { Server } from "./servers";

const PAUSES_MS = [250, 1000];

/** A create or an edit, sent again if its answer is lost. The server knows a repeat, and saves it once. */
export async function requestOnce<T>(server: Server, call: Call, read: Reading<T>): Promise<T> {
  const keyed = { ...call, headers: { ...call.headers, "idempotency-key": randomUUID() } };
  let lost: NoAnswer | undefined;
  for (const pause of [0, ...PAUSES_MS]) {
    if (pause) await sleep(pause);
    try {
      return await request(server, keyed, read);
    } catch (error) {
      if (error instanceof NoAnswer) lost ??= error;
      // A server that is starting again may be absent or busy for a moment.
      else if (!lost || failureOf(error).kind !== "server") throw error;
    }
  }
  throw failureOf(lost).adding("It was sent again in vain, and may have been saved even so.");
}
