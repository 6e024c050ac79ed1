import type { Period } from "@/lib/generated/prisma/client";

const MINUTE_MS = 60_000;

/** Every zone's hours and days begin on one of UTC's quarter hours. */
export const QUARTER_MS = 15 * MINUTE_MS;

/** The length of each kind of total, and how many of them are shown. They are stored by UTC. */
export const PERIODS = {
  minute: { ms: MINUTE_MS, kept: 180 },
  hour: { ms: 60 * MINUTE_MS, kept: 7 * 24 },
  day: { ms: 24 * 60 * MINUTE_MS, kept: 400 },
} satisfies Record<Period, { ms: number; kept: number }>;

export const PERIOD_NAMES = Object.keys(PERIODS) as Period[];

export const startOf = (period: Period, at: number): number => at - (at % PERIODS[period].ms);

const oldestKept = (period: Period): number =>
  startOf(period, Date.now()) - (PERIODS[period].kept - 1) * PERIODS[period].ms;

/** A reader's oldest day may begin a day before UTC's. */
export const oldestStored = (period: Period): number =>
  oldestKept(period) - (period === "day" ? PERIODS.day.ms : 0);

/** The shortest period whose kept totals reach back to `time`, or else the longest. */
export const finestSince = (time: Date): Period =>
  PERIOD_NAMES.find((period) => oldestKept(period) <= time.getTime()) ?? "day";

export type { Period };
