import { LRUCache } from "lru-cache";
import type { HeaderSource } from "@/lib/http/client";
import type { HeaderValues } from "@/lib/http/headers";
import { inFlightOf } from "@/lib/http/in-flight";
import type { Refusal } from "@/lib/http/problems";
import type { Link } from "@/lib/links/link";
import type { OpenedPaste } from "@/lib/pastes/open";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { newToken } from "@/lib/platform/token";
import type { EncryptedArrival } from "./view/encrypted-page";
import type { PasteView } from "./view/paste-view";

// A page of Next cannot set its status or headers. So the paste or link is opened before it, by the
// gateway or else by proxy.ts, and the page is handed the outcome that they were chosen for.

export type PageOutcome = OpenedPaste | Refusal;

export type Handoff = {
  ticket: string;
  status?: number;
  headers?: HeaderValues;
  paste?: PageOutcome;
  /** What the page shows, if that had to be settled before it. */
  view?: PasteView;
  encrypted?: EncryptedArrival | Refusal;
  link?: Link | Refusal;
};

/** The request header that carries the ticket. */
export const HANDOFF_HEADER = "x-offcut-handoff";

/** Room for the details, or for a link's target. */
const OVERHEAD_BYTES = 8192;

function bytesOf({ paste, view }: Handoff): number {
  const files = paste && "files" in paste ? paste.files : [];
  return [
    ...files.map(({ bytes, gzipped }) => bytes.length + gzipped.length),
    ...(view?.files ?? []).map(({ text, packed = "" }) => 2 * text.length + packed.length),
  ].reduce((sum, bytes) => sum + bytes, OVERHEAD_BYTES);
}

/** Next does not render every request that it is given. What is pushed out is simply opened again. */
const waiting = oncePerProcess(
  "handoffs",
  () =>
    new LRUCache<string, Handoff>({
      ttl: 10_000,
      ttlAutopurge: true,
      maxSize: 16 * 1024 * 1024,
      sizeCalculation: bytesOf,
    }),
);

export function handOff(headers: HeaderSource, content: Omit<Handoff, "ticket">): Handoff {
  const ticket = newToken();
  const handoff = { ...content, ticket };
  waiting.set(ticket, handoff);
  inFlightOf(headers)?.onEnd(() => waiting.delete(ticket));
  return handoff;
}

export const findHandoff = (headers: HeaderSource): Handoff | undefined =>
  waiting.get(headers.get(HANDOFF_HEADER) ?? "");

/** For the page. Undefined on a host that runs the proxy in another process. */
export function takeHandoff(headers: HeaderSource): Handoff | undefined {
  const handoff = findHandoff(headers);
  if (handoff) waiting.delete(handoff.ticket);
  return handoff;
}
