import { wallClock } from "@/lib/text/time-zone";
import { type Period, PERIODS, QUARTER_MS } from "./periods";

/** When the minute, hour or day that holds `at` began, by the zone's clocks. */
function stepStart(period: Period, zone: string, at: number): number {
  const { ms } = PERIODS[period];
  const shown = wallClock(at, zone);
  const usual = at - (shown % ms);
  const sameOffset = (time: number): boolean => wallClock(time, zone) - time === shown - at;
  if (period === "minute" || sameOffset(usual - 1)) return usual;

  // The clocks were changed. That makes a day longer or shorter, but begins another hour.
  const inStep = (time: number): boolean =>
    Math.floor(wallClock(time, zone) / ms) === Math.floor(shown / ms) &&
    (period === "day" || sameOffset(time));
  let start = at - (at % QUARTER_MS);
  while (inStep(start - QUARTER_MS)) start -= QUARTER_MS;
  return start;
}

type Span = { until: number; most: number; since?: number };

/** The starts of the last steps of a span, the oldest first. */
export function stepStarts(period: Period, zone: string, span: Span): number[] {
  const { until, most, since = 0 } = span;
  const starts: number[] = [];
  for (let at = until; starts.length < most && at >= since;) {
    const start = stepStart(period, zone, at);
    starts.push(start);
    at = start - 1;
  }
  return starts.reverse();
}
