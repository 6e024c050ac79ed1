import { ageInWords } from "@/components/ui/format";
import { zonedFormat } from "@/lib/text/time-zone";

const MINUTE_MS = 60_000;
const RECENT_MS = 7 * 24 * 60 * MINUTE_MS;

const DAY = { month: "short", day: "numeric" } as const;
const CLOCK = { hour: "2-digit", minute: "2-digit" } as const;

const formatYear = zonedFormat({ year: "numeric" });
export const formatDay = zonedFormat(DAY);
export const formatDate = zonedFormat({ ...DAY, year: "numeric" });
export const formatClock = zonedFormat(CLOCK);

/** "Mar 2, 2026, 18:05". Joined here, because browsers differ in what they put between. */
export const formatDateTime = (at: number | Date, zone: string): string =>
  `${formatDate(at, zone)}, ${formatClock(at, zone)}`;

export const formatInFull = zonedFormat({
  ...DAY,
  ...CLOCK,
  weekday: "short",
  year: "numeric",
  second: "2-digit",
  timeZoneName: "short",
});

/** "5 minutes ago", for the last week. The reader's clock may be a little behind the server's. */
export function recentAge(at: Date, now: number = Date.now()): string | undefined {
  const age = now - at.getTime();
  return age > -MINUTE_MS && age < RECENT_MS ? ageInWords(at, now) : undefined;
}

/** "Mar 2", with the year unless it is this one. */
export const formatShortDate = (at: Date, zone: string, now: number = Date.now()): string =>
  (formatYear(at, zone) === formatYear(now, zone) ? formatDay : formatDate)(at, zone);
