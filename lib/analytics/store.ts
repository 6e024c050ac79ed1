import { setTimeout as sleep } from "node:timers/promises";
import { Prisma, type VisitTally } from "@/lib/generated/prisma/client";
import { recheckLinks } from "@/lib/links/recheck";
import type { Transaction } from "@/lib/platform/database/database";
import { byShard, findAndLock } from "@/lib/platform/database/shards";
import { platform } from "@/lib/platform/platform";
import { oldestStored, type Period, PERIOD_NAMES, QUARTER_MS, startOf } from "./periods";
import { Sketch } from "./sketch";
import { type Counts, MOST_NAMES, type Tallies, type Tally } from "./tally";

/** A batch that is sent again within this time is known for a repeat. */
export const BATCH_MEMORY_MS = 7 * 24 * 60 * 60 * 1000;

/** The embedded database has one session, which readers need too. */
const TALLIES_AT_ONCE = 50;

export type Ranking = [name: string, visits: number][];

function ranked(fresh: Map<string, number>, stored: unknown = []): Ranking {
  // Among equals the newer come first, so that a new referrer can work its way into a full list.
  const all = new Map(fresh);
  for (const [name, visits] of stored as Ranking) all.set(name, visits + (all.get(name) ?? 0));
  return [...all].toSorted((a, b) => b[1] - a[1]).slice(0, MOST_NAMES);
}

function merged(tally: Tally, stored: VisitTally | undefined): object {
  const counts = [...tally.minutes.values()];
  // A copy, or a waiting batch would come to hold every stored sketch, far beyond its bound.
  const visitors = new Sketch().merge(tally.visitors.toBytes());
  if (stored) visitors.merge(stored.visitors);
  return {
    pasteKey: tally.key,
    visits: counts.reduce((sum, { visits }) => sum + visits, Number(stored?.visits ?? 0)),
    bots: counts.reduce((sum, { bots }) => sum + bots, Number(stored?.bots ?? 0)),
    visitors: `\\x${visitors.toBytes().toString("hex")}`,
    countries: ranked(tally.countries, stored?.countries),
    referrers: ranked(tally.referrers, stored?.referrers),
  };
}

/** Sparse, from the day's first quarter hour. */
type Quarters = (number | null)[];

export type CountRow = Counts & {
  period: Period;
  start: Date;
  quarterVisits?: Quarters | null;
  quarterBots?: Quarters | null;
};

function addToQuarter(quarters: Quarters, quarter: number, count: number): Quarters {
  if (count > 0) quarters[quarter] = (quarters[quarter] ?? 0) + count;
  return quarters;
}

function totalsOf({ minutes }: Tally, period: Period): CountRow[] {
  const rows = new Map<number, CountRow>();
  for (const [minute, { visits, bots }] of minutes) {
    if (minute < oldestStored(period)) continue;
    const start = startOf(period, minute);
    const row = rows.get(start) ?? { period, start: new Date(start), visits: 0, bots: 0 };
    rows.set(start, row);
    row.visits += visits;
    row.bots += bots;
    if (period !== "day") continue;
    const quarter = Math.floor((minute - start) / QUARTER_MS);
    row.quarterVisits = addToQuarter(row.quarterVisits ?? [], quarter, visits);
    row.quarterBots = addToQuarter(row.quarterBots ?? [], quarter, bots);
  }
  return [...rows.values()];
}

const countsOf = (tally: Tally): object[] =>
  PERIOD_NAMES.flatMap((period) => totalsOf(tally, period)).map((row) => ({
    ...row,
    pasteKey: tally.key,
  }));

async function addOnce(transaction: Transaction, id: string, given: Tally[]): Promise<void> {
  // The lock makes servers take turns at a merge. Nobody could see the counts of a guest's paste.
  const owned = await byShard<{ key: string }>(
    transaction,
    given.map(({ key }) => key),
    (keys) => Prisma.sql`
      SELECT key FROM "Paste" WHERE key = ANY(${keys}::text[])
        AND coalesce("ownerId", "teamId") IS NOT NULL ORDER BY key FOR NO KEY UPDATE`,
  );
  const keys = owned.map(({ key }) => key);
  if (keys.length === 0) return;
  const isNew = await transaction.$executeRaw`
    INSERT INTO "VisitBatch" (id) VALUES (${id}) ON CONFLICT DO NOTHING`;
  if (!isNew) return;

  const tallies = given.filter(({ key, minutes }) => minutes.size > 0 && keys.includes(key));
  const stored = await transaction.visitTally.findMany({ where: { pasteKey: { in: keys } } });
  const before = new Map(stored.map((row) => [row.pasteKey, row]));
  const totals = JSON.stringify(tallies.map((tally) => merged(tally, before.get(tally.key))));
  await transaction.$executeRaw`
    WITH totals AS (
      INSERT INTO "VisitTally"
      SELECT * FROM json_populate_recordset(NULL::"VisitTally", ${totals}::text::json)
      ON CONFLICT ("pasteKey") DO UPDATE SET visits = excluded.visits, bots = excluded.bots,
        visitors = excluded.visitors, countries = excluded.countries, referrers = excluded.referrers)
    INSERT INTO "VisitCount" AS c
    SELECT * FROM json_populate_recordset(NULL::"VisitCount", ${JSON.stringify(tallies.flatMap(countsOf))}::text::json)
    ON CONFLICT ("pasteKey", period, start)
    DO UPDATE SET visits = c.visits + excluded.visits, bots = c.bots + excluded.bots,
      ("quarterVisits", "quarterBots") = (
        SELECT array_agg(coalesce(old_visits + new_visits, old_visits, new_visits) ORDER BY quarter),
          array_agg(coalesce(old_bots + new_bots, old_bots, new_bots) ORDER BY quarter)
        FROM unnest(c."quarterVisits", excluded."quarterVisits", c."quarterBots", excluded."quarterBots")
          WITH ORDINALITY AS pairs(old_visits, new_visits, old_bots, new_bots, quarter))`;
  await recheckLinks(transaction, keys);
}

/** Adds a batch to the stored totals. Under the same `id` it counts once, however often it is tried. */
export async function storeVisits(id: string, { byKey }: Tallies): Promise<void> {
  const tallies = [...byKey.values()];
  for (let first = 0; first < tallies.length; first += TALLIES_AT_ONCE) {
    const started = performance.now();
    const part = tallies.slice(first, first + TALLIES_AT_ONCE);
    await platform().db.$transaction((transaction) => addOnce(transaction, `${id} ${first}`, part));
    if (part.length === TALLIES_AT_ONCE) await sleep(performance.now() - started);
  }
}

/** Deletes one batch of what has been kept long enough, and says how large it was. */
export async function pruneVisits(batchSize: number): Promise<number> {
  const { db } = platform();
  let count = await db.$executeRaw`
    DELETE FROM "VisitBatch" WHERE id IN (
      SELECT id FROM "VisitBatch" WHERE at < ${new Date(Date.now() - BATCH_MEMORY_MS)} LIMIT ${batchSize})`;
  for (const period of PERIOD_NAMES) {
    const pruned = await findAndLock(
      db,
      "pasteKey",
      (inShard) => Prisma.sql`
        SELECT "pasteKey", period, start FROM "VisitCount"
        WHERE ${inShard} AND period = ${period}::"Period" AND start < ${new Date(oldestStored(period))}
        LIMIT ${batchSize}`,
      (old, inShard) => Prisma.sql`
        DELETE FROM "VisitCount" WHERE ${inShard} AND ("pasteKey", period, start) IN (${old} FOR UPDATE SKIP LOCKED)
        RETURNING 1`,
    );
    count += pruned.length;
  }
  return count;
}
