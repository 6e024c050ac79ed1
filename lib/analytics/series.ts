import { platform } from "@/lib/platform/platform";
import { type Period, PERIODS, QUARTER_MS, startOf } from "./periods";
import { stepStarts } from "./steps";
import type { CountRow } from "./store";
import type { Counts } from "./tally";

export type Series = (Counts & { start: Date })[];

/** Visits that are known, or taken, to have come at one time. */
type Piece = Counts & { at: number };

type Life = { born: number; now: number };

/** The totals that hours and days are made from. */
const SOURCES: Record<Period, Period[]> = {
  minute: ["minute"],
  hour: ["hour", "day"],
  day: ["hour", "day"],
};

function readRows(key: string, period: Period, now: number): Promise<CountRow[]> {
  const { ms, kept } = PERIODS[period];
  return platform().db.$queryRaw<CountRow[]>`
    SELECT period::text, start, visits, bots,
      to_json("quarterVisits") AS "quarterVisits", to_json("quarterBots") AS "quarterBots"
    FROM "VisitCount"
    WHERE "pasteKey" = ${key} AND period = ANY(${SOURCES[period]}::text[]::"Period"[])
      AND start >= ${new Date(startOf("day", now - kept * ms))} AND start <= ${new Date(now)}`;
}

function quartersOf({ start, quarterVisits, quarterBots }: CountRow): Piece[] {
  const length = Math.max(quarterVisits?.length ?? 0, quarterBots?.length ?? 0);
  return Array.from({ length }, (_, quarter) => ({
    at: start.getTime() + quarter * QUARTER_MS,
    visits: quarterVisits?.[quarter] ?? 0,
    bots: quarterBots?.[quarter] ?? 0,
  })).filter(({ visits, bots }) => visits + bots > 0);
}

function sumBy(pieces: Piece[], groupOf: (at: number) => number): Map<number, Counts> {
  const sums = new Map<number, Counts>();
  for (const { at, visits, bots } of pieces) {
    const group = groupOf(at);
    const sum = sums.get(group) ?? { visits: 0, bots: 0 };
    sums.set(group, { visits: sum.visits + visits, bots: sum.bots + bots });
  }
  return sums;
}

/**
 * What the totals of a period hold beyond the finer pieces: 0.1.0 stored no quarter hours. Each is
 * put in the middle of its span, and so in the reader's step that covers most of that.
 */
function remainders(rows: CountRow[], period: Period, finer: Piece[], life: Life): Piece[] {
  const placed = sumBy(finer, (at) => startOf(period, at));
  return rows
    .filter((row) => row.period === period)
    .map(({ start, visits, bots }) => {
      const from = start.getTime();
      const last = Math.min(from + PERIODS[period].ms - 1, life.now);
      const known = placed.get(from) ?? { visits: 0, bots: 0 };
      return {
        at: (Math.min(Math.max(from, life.born), last) + last) / 2,
        visits: Math.max(0, visits - known.visits),
        bots: Math.max(0, bots - known.bots),
      };
    })
    .filter(({ visits, bots }) => visits + bots > 0);
}

function piecesOf(rows: CountRow[], period: Period, life: Life): Piece[] {
  if (period === "minute") return remainders(rows, "minute", [], life);
  const quarters = rows.flatMap(quartersOf);
  const timed = [...quarters, ...remainders(rows, "hour", quarters, life)];
  return period === "hour" ? timed : [...timed, ...remainders(rows, "day", timed, life)];
}

/** Every step of the zone's clocks that is kept and that the paste has lived in, the oldest first. */
export async function seriesOf(
  paste: { key: string; createdAt: Date },
  period: Period,
  zone: string,
): Promise<Series> {
  const [born, now] = [paste.createdAt.getTime(), Date.now()];
  const pieces = piecesOf(await readRows(paste.key, period, now), period, { born, now });
  // A CDN's clock may be behind ours, and another server's ahead.
  const since = pieces.reduce((first, { at }) => Math.min(first, at), Math.min(born, now));
  const starts = stepStarts(period, zone, { since, until: now, most: PERIODS[period].kept });
  let latest = -1;
  const sums = sumBy(
    pieces.sort((a, b) => a.at - b.at),
    (at) => {
      while ((starts[latest + 1] ?? Infinity) <= at) latest++;
      return latest;
    },
  );
  return starts.map((start, step) => ({
    start: new Date(start),
    ...(sums.get(step) ?? { visits: 0, bots: 0 }),
  }));
}
