import { isAnyKey } from "@/lib/pastes/key";
import { findOwn } from "@/lib/pastes/look-up";
import { platform } from "@/lib/platform/platform";
import { finestSince, oldestKept, type Period, PERIODS, startOf } from "./periods";
import { Sketch } from "./sketch";
import type { Ranking } from "./store";
import type { Counts } from "./tally";

/** All but the series are of all time, and all but `bots` are of people. */
export type Stats = {
  /** A paste's title, or a link's target. */
  title: string | null;
  total: number;
  unique: number;
  bots: number;
  period: Period;
  /** Every period that is kept and that the paste has lived in, the oldest first. */
  series: (Counts & { start: Date })[];
  countries: Ranking;
  referrers: Ranking;
};

/** Of one of the member's own pastes or links. */
export async function statsOf(
  key: string,
  ownerId: string,
  chosen?: Period,
): Promise<Stats | { refused: "not_found" | "burned" }> {
  const row = await findOwn(key, ownerId, isAnyKey);
  if ("refused" in row) return row;
  const period = chosen ?? finestSince(row.createdAt);
  const { db } = platform();
  const tally = await db.visitTally.findUnique({ where: { pasteKey: key } });
  const counts = await db.visitCount.findMany({ where: { pasteKey: key, period } });

  const byStart = new Map(counts.map((count) => [count.start.getTime(), count]));
  // A CDN's clock may be behind ours.
  const born = Math.min(startOf(period, row.createdAt.getTime()), ...byStart.keys());
  const series: Stats["series"] = [];
  for (let at = Math.max(born, oldestKept(period)); at <= Date.now(); at += PERIODS[period].ms) {
    const { visits = 0, bots = 0 } = byStart.get(at) ?? {};
    series.push({ start: new Date(at), visits, bots });
  }
  const total = Number(tally?.visits ?? 0);
  return {
    title: row.title,
    total,
    unique: tally ? Math.min(new Sketch().merge(tally.visitors).count, total) : 0,
    bots: Number(tally?.bots ?? 0),
    period,
    series,
    countries: (tally?.countries ?? []) as Ranking,
    referrers: (tally?.referrers ?? []) as Ranking,
  };
}

/** People's visits, for keys that the caller has from their owner's list. */
export async function visitTotals(items: { key: string }[]): Promise<(key: string) => number> {
  const rows = await platform().db.visitTally.findMany({
    where: { pasteKey: { in: items.map(({ key }) => key) } },
    select: { pasteKey: true, visits: true },
  });
  const totals = new Map(rows.map(({ pasteKey, visits }) => [pasteKey, Number(visits)]));
  return (key) => totals.get(key) ?? 0;
}
