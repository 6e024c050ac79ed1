import { setImmediate as nextRound } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { afterArrivals, nextGap, noteArrival } from "./gaps";

beforeEach(() => void vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(async () => {
  await rounds(3);
  vi.useRealTimers();
});

async function rounds(count, happen = () => {}) {
  for (let round = 0; round < count; round++) {
    happen();
    await nextRound();
  }
}

/** How many of three callers have started after each round, in which `happen` happens. */
async function startsOver(count, happen) {
  let started = 0;
  const all = Promise.all([1, 2, 3].map(() => nextGap().then(() => started++)));
  const counts = [];
  for (let round = 0; round < count; round++) {
    happen();
    await nextRound();
    counts.push(started);
  }
  await all;
  return counts;
}

test("an idle thread starts one in each round", async () => {
  expect(await startsOver(3, () => {})).toEqual([1, 2, 3]);
});

test("nothing starts while connections keep arriving", async () => {
  expect(await startsOver(3, noteArrival)).toEqual([0, 0, 0]);
});

test("a busy thread still starts one every 50 ms", async () => {
  expect(await startsOver(4, () => vi.advanceTimersByTime(30))).toEqual([0, 1, 1, 2]);
});

function gateway() {
  const started = [];
  const serve = afterArrivals(({ url }) => started.push(url));
  return { started, ask: (url, response = {}) => serve({ url }, response) };
}

test("a request starts at once while no connection is coming in", () => {
  const { started, ask } = gateway();
  ask("/a");
  expect(started).toEqual(["/a"]);
});

test("requests wait until the last connection is in, and then start in order", async () => {
  const { started, ask } = gateway();
  for (const url of ["/a", "/b", "/c", "/d"]) {
    noteArrival();
    ask(url);
    await nextRound();
  }
  expect(started).toEqual([]);
  await rounds(2);
  expect(started).toEqual(["/a", "/b", "/c", "/d"]);
});

test("a request whose sender has gone meanwhile never starts", async () => {
  const { started, ask } = gateway();
  const response = {};
  noteArrival();
  ask("/gone", response);
  ask("/here");
  response.closed = true;
  await rounds(3);
  expect(started).toEqual(["/here"]);
});

test("an endless flood of connections holds a request back for only 20 ms", async () => {
  const { started, ask } = gateway();
  noteArrival();
  ask("/a");
  await rounds(5, () => {
    noteArrival();
    vi.advanceTimersByTime(10);
  });
  expect(started).toEqual(["/a"]);
});
