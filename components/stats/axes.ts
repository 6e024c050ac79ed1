import { type Period, PERIODS, startOf } from "@/lib/analytics/periods";

/** As many labels as fit side by side on a phone. */
const MOST_TICKS = 5;

/** Periods from one label to the next. */
const STRIDES: Record<Period, number[]> = {
  minute: [5, 10, 15, 30, 60],
  hour: [3, 6, 12, 24, 48],
  day: [3, 7, 14, 28, 56, 91],
};

const DATE = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

const labelOf = (at: number): string =>
  at === startOf("day", at) ? DATE.format(at) : new Date(at).toISOString().slice(11, 16);

/** Labels at round times, for `slots` periods from `first`. */
export function timeTicks(
  period: Period,
  first: number,
  slots: number,
): { slot: number; label: string }[] {
  const { ms } = PERIODS[period];
  const stride = STRIDES[period].find((each) => slots <= each * MOST_TICKS) ?? slots;
  return Array.from({ length: slots }, (_, slot) => slot)
    .filter((slot) => (first / ms + slot) % stride === 0)
    .map((slot) => ({ slot, label: labelOf(first + slot * ms) }));
}

/** A round number to end the axis on, whose half is whole. */
export function axisTop(highest: number): number {
  const power = 10 ** (String(highest).length - 1);
  const tops = [1, 2, 3, 4, 6, 8].map((factor) => factor * power);
  return tops.find((top) => top >= highest && top % 2 === 0) ?? 10 * power;
}
