import { z } from "zod";
import { PERIOD_NAMES } from "@/lib/analytics/periods";
import type { Stats } from "@/lib/analytics/stats";
import { knownZone, UTC, zonedIso } from "@/lib/text/time-zone";

export const statsQuery = z.strictObject({
  period: z.enum(PERIOD_NAMES).default("hour").describe("The length of each step of the series"),
  time_zone: z
    .string()
    .trim()
    .refine(knownZone, "must be the name of a time zone, such as Europe/Berlin")
    .overwrite((name) => knownZone(name) ?? name)
    .default(UTC)
    .describe("Whose hours and days the series has: an IANA name, such as Europe/Berlin"),
  format: z.enum(["json", "csv"]).default("json"),
});

const visits = z.int();

export const statsSchema = z.object({
  total: visits.describe("People's visits, of all time"),
  unique: z.int().describe("Distinct visitors; an estimate above 1,024"),
  bots: z.int().describe("Visits by bots and link previews, which no other total includes"),
  period: z.enum(PERIOD_NAMES),
  series: z.array(z.object({ start: z.iso.datetime(), visits, bots: z.int() })),
  countries: z.array(z.object({ country: z.string().describe("ISO 3166 alpha-2"), visits })),
  referrers: z.array(z.object({ host: z.string(), visits })),
});

export const statsJson = (stats: Stats): z.infer<typeof statsSchema> => ({
  total: stats.total,
  unique: stats.unique,
  bots: stats.bots,
  period: stats.period,
  series: stats.series.map((step) => ({ ...step, start: step.start.toISOString() })),
  countries: stats.countries.map(([country, count]) => ({ country, visits: count })),
  referrers: stats.referrers.map(([host, count]) => ({ host, visits: count })),
});

/** A spreadsheet would read some host names, such as `1e5` or `3.14`, as a number or a formula. */
const asText = (name: string): string => (/^[a-z]/i.test(name) ? name : `'${name}`);

/** No cell needs quoting: no name holds a comma, a quote or a line break. */
export function statsCsv(stats: Stats): string {
  const rows = [
    ["kind", "name", "visits", "bots"],
    ["total", "", stats.total, stats.bots],
    ["unique", "", stats.unique, ""],
    ...stats.series.map((step) => [
      stats.period,
      zonedIso(step.start.getTime(), stats.zone),
      step.visits,
      step.bots,
    ]),
    ...stats.countries.map(([country, count]) => ["country", country, count, ""]),
    ...stats.referrers.map(([host, count]) => ["referrer", asText(host), count, ""]),
  ];
  return rows.map((cells) => `${cells.join(",")}\r\n`).join("");
}
