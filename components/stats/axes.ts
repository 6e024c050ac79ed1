import {
  formatClock,
  formatDate,
  formatDateTime,
  formatDay,
} from "@/components/ui/time/time-words";
import { type Period, PERIODS } from "@/lib/analytics/periods";
import { wallClock } from "@/lib/text/time-zone";

/** As many labels as fit side by side on a phone. */
const MOST_TICKS = 5;

/** Periods from one label to the next. */
const STRIDES: Record<Period, number[]> = {
  minute: [5, 10, 15, 30, 60],
  hour: [3, 6, 12, 24, 48],
  day: [3, 7, 14, 28, 56, 91],
};

export const stepName = (period: Period, zone: string, start: Date): string =>
  (period === "day" ? formatDate : formatDateTime)(start, zone);

type Tick = { slot: number; label: string };

/** Labels for some of the steps that begin at `starts`: round times, or days counted back from the last. */
export function timeTicks(period: Period, zone: string, starts: number[]): Tick[] {
  const stride =
    STRIDES[period].find((each) => starts.length <= each * MOST_TICKS) ?? starts.length;
  return starts.flatMap((start, slot) => {
    if (period === "day")
      return (starts.length - 1 - slot) % stride ? [] : { slot, label: formatDay(start, zone) };
    const shown = wallClock(start, zone);
    // When clocks go back, an hour comes twice.
    const isRepeat = wallClock(start - PERIODS[period].ms, zone) === shown;
    if (isRepeat || shown % (stride * PERIODS[period].ms)) return [];
    return { slot, label: (shown % PERIODS.day.ms ? formatClock : formatDay)(start, zone) };
  });
}

/** A round number to end the axis on, whose half is whole. */
export function axisTop(highest: number): number {
  const power = 10 ** (String(highest).length - 1);
  const tops = [1, 2, 3, 4, 6, 8].map((factor) => factor * power);
  return tops.find((top) => top >= highest && top % 2 === 0) ?? 10 * power;
}
