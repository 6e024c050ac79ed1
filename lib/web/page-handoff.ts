import { LRUCache } from "lru-cache";
import type { HeaderSource } from "@/lib/http/client";
import { inFlightOf } from "@/lib/http/in-flight";
import type { Refusal } from "@/lib/http/problems";
import type { OpenedPaste } from "@/lib/pastes/open";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { newToken } from "@/lib/platform/token";

// A page cannot set its status or headers, so the proxy opens the paste to learn them. It then
// hands the outcome on, so that the page shows exactly what those headers were chosen for.

export type PageOutcome = OpenedPaste | Refusal;

type Handoff<Outcome> = {
  /** The request header by which the outcome is found again. */
  handOff: (headers: HeaderSource, outcome: Outcome) => Record<string, string>;
  /** Undefined on a host that runs the proxy in another process than the page. */
  takeHandoff: (headers: HeaderSource) => Outcome | undefined;
};

/** Next does not render every request that it is given. What is pushed out is simply opened again. */
const WAITING_BYTES = 16 * 1024 * 1024;

/** Room for the details, or for a link's target. */
const OVERHEAD_BYTES = 8192;

export function handoffOf<Outcome extends object>(
  kind: string,
  bytesOf: (outcome: Outcome) => number = () => 0,
): Handoff<Outcome> {
  const header = `x-offcut-${kind}`;
  const waiting = oncePerProcess(
    header,
    () =>
      new LRUCache<string, Outcome>({
        ttl: 10_000,
        ttlAutopurge: true,
        maxSize: WAITING_BYTES,
        sizeCalculation: (outcome) => bytesOf(outcome) + OVERHEAD_BYTES,
      }),
  );
  return {
    handOff(headers, outcome) {
      const ticket = newToken();
      waiting.set(ticket, outcome);
      inFlightOf(headers)?.onEnd(() => waiting.delete(ticket));
      return { [header]: ticket };
    },
    takeHandoff(headers) {
      const ticket = headers.get(header) ?? "";
      const outcome = waiting.get(ticket);
      waiting.delete(ticket);
      return outcome;
    },
  };
}

export const { handOff, takeHandoff } = handoffOf<PageOutcome>("paste", (outcome) =>
  "refused" in outcome
    ? 0
    : outcome.files.reduce((sum, { bytes, gzipped }) => sum + bytes.length + gzipped.length, 0),
);
