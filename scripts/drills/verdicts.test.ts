import { expect, test } from "vitest";
import { Ledger } from "./ledger.js";
import { judgeFault, judgeLedger } from "./verdicts.js";

function reply(status, headers = {}, sentAt = Date.now()) {
  const created = { paste_id: "key", delete_token: "token", expires_at: "2999-01-01T00:00:00Z" };
  const all = new Headers({ "cache-control": "private, no-store", ...headers });
  return { status, sentAt, headers: all, body: JSON.stringify(created) };
}

function blamelessRun() {
  const ledger = new Ledger();
  for (const kind of ["private", "burn", "unlisted"]) ledger.recordCreate(reply(201), { kind });
  const [live, burned, deleted] = ledger.pastes;
  ledger.recordView(live, reply(200), true);
  ledger.confirmRemoval(burned, "burn");
  ledger.recordView(burned, reply(200), true);
  ledger.confirmRemoval(deleted, "delete");
  return { ledger, live, burned, deleted };
}

const broken = (verdicts) => verdicts.filter(({ kept }) => !kept).map(({ promise }) => promise);

test("a lost answer, a refusal and a briefly stale copy break no promise", () => {
  const { ledger, deleted } = blamelessRun();
  ledger.recordCreate(reply(0), { kind: "unlisted" });
  ledger.recordCreate(reply(503, { "retry-after": "5" }), { kind: "unlisted" });
  ledger.recordView(deleted, reply(200, {}, Date.now() + 45_000), true);
  expect(ledger.pastes).toHaveLength(3);
  expect(broken(judgeLedger(ledger))).toEqual([]);
});

test.each([
  ["lost", ({ ledger, live }) => ledger.recordView(live, reply(404), false)],
  ["lost", ({ ledger, live }) => ledger.recordView(live, reply(200), false)],
  ["twice", ({ ledger, burned }) => ledger.recordView(burned, reply(200), true)],
  [
    "after 60 s",
    ({ ledger, deleted }) => ledger.recordView(deleted, reply(200, {}, Date.now() + 61_000), true),
  ],
  ["cache", ({ ledger, live }) => ledger.recordView(live, reply(200, { "x-cache": "HIT" }), true)],
  ["Retry-After", ({ ledger }) => ledger.recordCreate(reply(500), { kind: "unlisted" })],
])("breach %#, of the promise that says '%s', is found", (words, breach) => {
  const run = blamelessRun();
  breach(run);
  expect(broken(judgeLedger(run.ledger))).toEqual([expect.stringContaining(words)]);
});

test("a run in which nothing happened keeps no promise", () => {
  expect(judgeLedger(new Ledger()).filter(({ kept }) => kept)).toEqual([]);
});

test.each([
  [1, 60_000, []],
  [2, 60_000, ["Fault: 99.9% of views answered"]],
  [1, 60_001, ["Fault: creates back within 60 s"]],
])("%i failed views in 1,000, and creates back after %i ms", (failures, backAt, expected) => {
  const views = Array.from({ length: 1000 }, (_, at) => ({ at, isShown: at >= failures }));
  const creates = [{ at: backAt, outcome: "acknowledged" }];
  const episode = { name: "Fault", keepsViews: true, from: 0, mendedAt: 65_000, to: 70_000 };
  expect(broken(judgeFault({ views, creates }, episode))).toEqual(expected);
});
