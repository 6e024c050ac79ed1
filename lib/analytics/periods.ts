import type { Period } from "@/lib/generated/prisma/client";

const MINUTE_MS = 60_000;

/** The length of each kind of total, and how many of them are kept. Days are UTC's. */
export const PERIODS = {
  minute: { ms: MINUTE_MS, kept: 180 },
  hour: { ms: 60 * MINUTE_MS, kept: 7 * 24 },
  day: { ms: 24 * 60 * MINUTE_MS, kept: 400 },
} satisfies Record<Period, { ms: number; kept: number }>;

export const PERIOD_NAMES = Object.keys(PERIODS) as Period[];

export const startOf = (period: Period, at: number): number => at - (at % PERIODS[period].ms);

export const oldestKept = (period: Period): number =>
  startOf(period, Date.now()) - (PERIODS[period].kept - 1) * PERIODS[period].ms;

/** The shortest period whose kept totals reach back to `time`, or else the longest. */
export const finestSince = (time: Date): Period =>
  PERIOD_NAMES.find((period) => oldestKept(period) <= time.getTime()) ?? "day";

export type { Period };
