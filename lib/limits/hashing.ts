import { availableParallelism } from "node:os";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { hashPassword } from "@/lib/platform/password";
import { FairPool } from "./fair-pool";
import { BUSY, type Busy } from "./in-flight";
import { type Charge, exhausted, type Limited, spend } from "./limits";

/** Each hash takes a core, 19 MB and one of Node's four threads. Readers need those too. */
const AT_ONCE = availableParallelism() > 2 ? 2 : 1;

// A queue holds a large office.
const turns = oncePerProcess(
  "hashing",
  () => new FairPool({ total: AT_ONCE, perOwner: 1, mostWaiting: 500, waitMs: 45_000 }),
);

async function inTurnOf<T>(queue: string, work: () => Promise<T>): Promise<T | Busy> {
  const release = await turns.take(queue, 1);
  return release ? work().finally(release) : BUSY;
}

/** Hashes a new password, once it is the turn of `queue`: as a rule, the sender's address. */
export const hashInTurn = (
  queue: string,
  password: string,
): Promise<{ passwordHash: string } | Busy> =>
  inTurnOf(queue, async () => ({ passwordHash: await hashPassword(password) }));

/**
 * Runs `check`, which hashes a guess, and charges `mistake` if it finds nothing. A queue has one
 * turn at a time, so each guess meets the count of all before it, and right ones reserve nothing.
 */
export async function guessInTurn<Found extends object>(
  queue: string,
  mistake: Charge[],
  check: () => Promise<Found | undefined>,
): Promise<Found | Limited | Busy | undefined> {
  async function guess(): Promise<Found | Limited | undefined> {
    const limited = await exhausted(...mistake);
    if (limited) return limited;
    const found = await check();
    // Asked again on a match: other servers may have counted guesses meanwhile.
    return found ? ((await exhausted(...mistake)) ?? found) : spend(...mistake);
  }
  return (await exhausted(...mistake)) ?? inTurnOf(queue, guess);
}
