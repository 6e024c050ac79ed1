import { LRUCache } from "lru-cache";
import type { OpenedPaste } from "@/lib/pastes/open";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { newToken } from "@/lib/platform/token";
import type { HeaderSource } from "./client";
import type { Refusal } from "./problems";

// A page cannot set its status or headers, so the proxy opens the paste to learn them. It then
// hands the outcome on, so that the page shows exactly what those headers were chosen for.

export type PageOutcome = OpenedPaste | Refusal;

const TICKET_HEADER = "x-offcut-ticket";

const waiting = oncePerProcess(
  "page-handoff",
  () => new LRUCache<string, PageOutcome>({ ttl: 30_000, ttlAutopurge: true }),
);

/** The request header by which the page finds the outcome. */
export function handOff(outcome: PageOutcome): Record<string, string> {
  const ticket = newToken();
  waiting.set(ticket, outcome);
  return { [TICKET_HEADER]: ticket };
}

/** Undefined on a host that runs the proxy in another process than the page. */
export function takeHandoff(headers: HeaderSource): PageOutcome | undefined {
  const ticket = headers.get(TICKET_HEADER) ?? "";
  const outcome = waiting.get(ticket);
  waiting.delete(ticket);
  return outcome;
}
