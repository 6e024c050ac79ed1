import type { RequestListener } from "node:http";
import { setImmediate as nextRound } from "node:timers/promises";

// A view takes several rounds of the event loop, and Node accepts one connection in each. So what
// keeps a newcomer waiting is long rounds, and queued work starts only between them.

/** A round this short did no work to speak of. */
const IDLE_ROUND_MS = 1;
const LONGEST_PAUSE_MS = 50;
const LONGEST_INFLUX_MS = 20;

const waiting: (() => void)[] = [];
let arrivals = 0;
/** Present while connections are coming in. */
let heldBack: (() => void)[] | undefined;

async function isRoundWithoutArrival(): Promise<boolean> {
  const before = arrivals;
  await nextRound();
  return arrivals === before;
}

async function holdBackDuringInflux(): Promise<void> {
  const held: (() => void)[] = [];
  heldBack = held;
  // This round has accepted its connection already, so the count starts with the next.
  await nextRound();
  const until = performance.now() + LONGEST_INFLUX_MS;
  while (!(await isRoundWithoutArrival()) && performance.now() < until);
  heldBack = undefined;
  // Each apart, so that one which throws strands no other.
  for (const start of held) queueMicrotask(start);
}

export function noteArrival(): void {
  arrivals++;
  if (!heldBack) void holdBackDuringInflux();
}

/** Holds new requests back while connections wait to be accepted, so that rounds stay short. */
export function afterArrivals(app: RequestListener): RequestListener {
  return (request, response) => {
    if (!heldBack) return app(request, response);
    heldBack.push(() => response.closed || app(request, response));
  };
}

async function isIdleRound(): Promise<boolean> {
  const started = performance.now();
  return (await isRoundWithoutArrival()) && performance.now() - started < IDLE_ROUND_MS;
}

async function startInGaps(): Promise<void> {
  while (waiting.length > 0) {
    const until = performance.now() + LONGEST_PAUSE_MS;
    while (!(await isIdleRound()) && performance.now() < until);
    waiting.shift()?.();
  }
}

/** Resolves when the thread has nothing else to do, for one caller at a time. None waits for ever. */
export const nextGap = (): Promise<void> =>
  new Promise((resolve) => {
    if (waiting.push(resolve) === 1) void startInGaps();
  });
