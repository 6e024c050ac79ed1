import { z } from "zod";
import type { Destruction } from "@/lib/pastes/destroy-revision";

// What was destroyed cannot be looked up afterwards, so the page that reports it is told in its URL.

/** More would say nothing new, and a script may have made thousands. */
const MOST_KEEPERS = 10;

export const destructionQuery = (destruction: Destruction): string =>
  new URLSearchParams({
    destroyed: String(destruction.revision),
    copies: String(destruction.copies),
    current: String(destruction.current),
    shown: destruction.stillShown.join("-"),
    kept: destruction.keptBy.slice(0, MOST_KEEPERS).join("-"),
  }).toString();

const count = z.coerce.number().int().nonnegative();
const numbers = z.string().transform((list) => list.match(/\d+/g)?.map(Number) ?? []);
const query = z.object({
  destroyed: count,
  copies: count,
  current: count,
  shown: numbers,
  kept: numbers,
});

/** Undefined if the history has moved on since, so that an old link says nothing untrue. */
export function destructionIn(parameters: unknown, newestFirst: number[]): Destruction | undefined {
  const told = query.safeParse(parameters).data;
  if (!told || told.current !== newestFirst[0] || newestFirst.includes(told.destroyed))
    return undefined;
  const { destroyed: revision, copies, current, shown: stillShown, kept } = told;
  return {
    revision,
    copies,
    current,
    stillShown,
    keptBy: kept.filter((number) => newestFirst.includes(number)),
  };
}
