import { EventEmitter } from "node:events";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FairPool } from "@/lib/limits/fair-pool";
import { platformSlot } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { withReservations } from "./admission";
import { nextGap } from "./gaps";
import { GO_ALONE } from "./reservations";

vi.mock("./gaps");
platformSlot.current = { settings: readSettings({}) };

const TEN_MB = 10 * 1024 * 1024;
const open = [];

function begin(address = "192.0.2.1") {
  const request = {
    headers: { "x-forwarded-for": address },
    complete: true,
    socket: { bytesRead: 0 },
    destroy: () => close(false),
  };
  const response = Object.assign(new EventEmitter(), { req: request });
  const close = (writableEnded = true) =>
    Object.assign(response, { writableEnded, closed: true }).emit("close");
  let reservations;
  withReservations((_request, _response, given) => (reservations = given))(request, response);
  open.push(close);
  return { reservations, response, close };
}

/** What a reservation has come to after this long. */
async function outcomeOf(holding, ms = 0) {
  let outcome = "waiting";
  void holding.then((refusal) => (outcome = refusal?.refused ?? "held"));
  await vi.advanceTimersByTimeAsync(ms);
  return outcome;
}

async function fillAddress() {
  const holders = [begin(), begin()];
  for (const { reservations } of holders) await reservations.hold(TEN_MB);
  return holders;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(async () => {
  for (const close of open.splice(0)) close();
  await vi.runAllTimersAsync();
  vi.useRealTimers();
});

test("a request that finds no room leads nobody, and is refused before its row is stale", async () => {
  await fillAddress();
  const { reservations, response } = begin();
  const dismissed = vi.fn();
  response.on(GO_ALONE, dismissed);

  expect(await outcomeOf(reservations.hold(TEN_MB), 14_000)).toBe("busy");
  expect(dismissed).toHaveBeenCalled();
});

test("a request that holds some is never kept waiting for more", async () => {
  const [first] = await fillAddress();
  expect(await outcomeOf(first.reservations.hold(TEN_MB))).toBe("held");
});

test("a compressed answer holds only its own size", async () => {
  const holders = await fillAddress();
  const third = begin().reservations.hold(TEN_MB);
  expect(await outcomeOf(third)).toBe("waiting");

  holders[0].reservations.holdOnly(1_000_000);
  expect(await outcomeOf(third)).toBe("held");
});

test.for([
  ["a request", true],
  ["a request whose body never came", false],
])("resetting %s frees nothing while the work may still go on", async ([, complete]) => {
  const [first] = await fillAddress();
  const third = begin().reservations.hold(TEN_MB);
  first.response.req.complete = complete;
  first.close(false);

  expect(await outcomeOf(third, 9000)).toBe("waiting");
  expect(await outcomeOf(third, 1000)).toBe("held");
});

test("room that comes after its request has ended goes to the next", async () => {
  const [first] = await fillAddress();
  const gone = begin();
  void gone.reservations.hold(TEN_MB);
  const next = begin().reservations.hold(TEN_MB);
  gone.close();
  first.close();

  expect(await outcomeOf(next)).toBe("held");
});

test("a flood takes turns with others, and a slow request does not keep its turn", async () => {
  const turns = new FairPool({ total: 10, perOwner: 1, mostWaiting: 10, waitMs: 60_000 });
  const started = [];
  const requests = ["192.0.2.1", "192.0.2.1", "192.0.2.1", "192.0.2.2"].map(begin);
  for (const [n, { reservations }] of requests.entries())
    reservations.inTurn(turns, () => started.push(n));
  expect(started).toEqual([0, 3]);

  requests[0].close();
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toEqual([0, 3, 1]);
  await vi.advanceTimersByTimeAsync(100);
  expect(started).toEqual([0, 3, 1, 2]);
});

test("a crowded address starts only in a gap, though it has turns left", async () => {
  const turns = new FairPool({ total: 10, perOwner: 5, mostWaiting: 10, waitMs: 60_000 });
  const gap = {};
  vi.mocked(nextGap).mockReturnValueOnce(new Promise((resolve) => (gap.come = resolve)));
  const work = vi.fn();
  Array.from({ length: 40 }, () => begin())
    .at(-1)
    .reservations.inTurn(turns, work);
  await vi.advanceTimersByTimeAsync(0);
  expect(work).not.toHaveBeenCalled();

  gap.come();
  await vi.advanceTimersByTimeAsync(0);
  expect(work).toHaveBeenCalled();
});

test("a silent upload gives way to an address that has no room at all, and only then", async () => {
  const [silent, steady] = [begin("192.0.2.1"), begin("192.0.2.2")];
  for (const { response, reservations } of [steady, silent]) {
    response.req.complete = false;
    await reservations.holdBody(3 * TEN_MB);
  }
  void begin("192.0.2.1").reservations.holdBody(TEN_MB);
  await vi.advanceTimersByTimeAsync(40_000);
  expect(silent.response.closed).toBeUndefined();

  steady.response.req.socket.bytesRead = 2_000_000;
  const newcomer = begin("192.0.2.3").reservations.holdBody(TEN_MB);
  expect(await outcomeOf(newcomer, 9000)).toBe("waiting");
  expect(await outcomeOf(newcomer, 1000)).toBe("held");
  expect([silent.response.closed, steady.response.closed]).toEqual([true, undefined]);
});
