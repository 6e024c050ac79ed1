export function formatSize(bytes: number): string {
  if (bytes < 1024) return bytes === 1 ? "1 byte" : `${bytes} bytes`;
  const [amount, unit] = bytes < 1024 ** 2 ? [bytes / 1024, "KB"] : [bytes / 1024 ** 2, "MB"];
  return `${Number(amount.toFixed(1))} ${unit}`;
}

const DAY = 86_400;
const SPANS = [
  ["year", 365 * DAY],
  ["month", (365 * DAY) / 12],
  ["day", DAY],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** "Expires in 3 days". It reads the clock, so it is for the browser, not for a cached page. */
export function expiryInWords(expiresAt: string | null, now: number = Date.now()): string {
  if (expiresAt === null) return "Never expires";
  const seconds = (Date.parse(expiresAt) - now) / 1000;
  if (seconds <= 0) return "Expired";
  // A paste just made to last a day has "1 day" left, not "24 hours".
  const span = SPANS.find(([, length]) => seconds >= length * 0.95);
  if (!span) return "Expires in under a minute";
  return `Expires in ${counted(Math.round(seconds / span[1]), span[0])}`;
}

export const formatCount = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, unit: string): string =>
  `${formatCount(count)} ${unit}${count === 1 ? "" : "s"}`;

/** Exact, in the largest unit that divides it: "36 hours". */
export function formatDuration(seconds: number): string {
  const [unit, length] = SPANS.find(([, span]) => seconds % span === 0) ?? ["second", 1];
  return counted(seconds / length, unit);
}

export function ageInWords(time: Date, now: number = Date.now()): string {
  const seconds = (now - time.getTime()) / 1000;
  const span = SPANS.find(([, length]) => seconds >= length);
  return span ? `${counted(Math.floor(seconds / span[1]), span[0])} ago` : "just now";
}

export const visitsInWords = (count: number): string => counted(count, "visit");
