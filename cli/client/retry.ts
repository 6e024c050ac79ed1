import { setTimeout as sleep } from "node:timers/promises";
import { type Failure, failureOf } from "./failure";
import { note } from "./output";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
/** One lost answer is not worth a word. */
const FAILURES_OF_AN_OUTAGE = 3;

/** While a site is being upgraded, one of its servers may not know a route yet. */
const mayPass = ({ kind, problem }: Failure): boolean =>
  kind === "server" || kind === "limited" || problem === "no_such_route";

type Patience = {
  /** Called after each failure that may pass. It waits, or throws to give up. */
  pause: (ms: number, failure: Failure) => Promise<unknown>;
  onOutage: (failure: Failure) => void;
};

/** Tries until it works, or is refused for good. */
export async function retry<T>(attempt: () => Promise<T>, patience: Patience): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const failure = failureOf(error);
      if (!mayPass(failure)) throw failure;
      if (failures === FAILURES_OF_AN_OUTAGE) patience.onOutage(failure);
      const ms = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
      // Spread out, or all of a site's clients would come back at one moment.
      await patience.pause(ms * (1 + Math.random() / 5), failure);
    }
  }
}

/** Gives up at `deadline`, by `performance.now`. The user is told of an outage. */
export const retryUntil = <T>(deadline: number, attempt: () => Promise<T>): Promise<T> =>
  retry(attempt, {
    onOutage: (failure) => void note(failure.adding("Still trying.").message),
    pause: (ms, failure) => (performance.now() < deadline ? sleep(ms) : Promise.reject(failure)),
  });
