import { isAnyKey } from "@/lib/pastes/key";
import { findOwn } from "@/lib/pastes/look-up";
import type { Insider } from "@/lib/pastes/rights";
import { platform } from "@/lib/platform/platform";
import { UTC } from "@/lib/text/time-zone";
import { finestSince, type Period } from "./periods";
import { type Series, seriesOf } from "./series";
import { Sketch } from "./sketch";
import type { Ranking } from "./store";

/** All but the series are of all time, and all but `bots` are of people. */
export type Stats = {
  /** A paste's title, or a link's target. */
  title: string | null;
  total: number;
  unique: number;
  bots: number;
  period: Period;
  /** Whose hours and days the series has. */
  zone: string;
  series: Series;
  countries: Ranking;
  referrers: Ranking;
};

/** Of one of the member's own pastes or links. */
export async function statsOf(
  key: string,
  member: Insider,
  chosen?: Period,
  zone: string = UTC,
): Promise<Stats | { refused: "not_found" | "burned" }> {
  const row = await findOwn(key, member, isAnyKey);
  if ("refused" in row) return row;
  const period = chosen ?? finestSince(row.createdAt);
  const tally = await platform().db.visitTally.findUnique({ where: { pasteKey: key } });
  const series = await seriesOf({ key, createdAt: row.createdAt }, period, zone);
  const total = Number(tally?.visits ?? 0);
  return {
    title: row.title,
    total,
    unique: tally ? Math.min(new Sketch().merge(tally.visitors).count, total) : 0,
    bots: Number(tally?.bots ?? 0),
    period,
    zone,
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
