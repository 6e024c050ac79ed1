import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { BATCH_MEMORY_MS } from "@/lib/analytics/store";
import { Tallies } from "@/lib/analytics/tally";
import type { HeaderSource } from "@/lib/http/client";
import { platform } from "@/lib/platform/platform";
import { visitedKeyOf, visitOf } from "@/lib/web/visits";

/** Before and after decompression. Cloudflare's batches cannot be held below 5 MB. */
export const LARGEST_LOG = 8 * 1024 * 1024;
const LONGEST_LINE = 64 * 1024;
const MOST_LINES_NAMED = 100;
const LONGEST_TURN_MS = 4;

/** The origin never saw these requests. It did see, and count, a `revalidated` or `expired` one. */
const HITS = new Set(["hit", "stream_hit", "stale", "updating"]);
const VISIT_STATUSES = new Set([200, 302, 304]);

/** Since 1973, each unit has had its own number of digits. */
function millisecondsOf(time: number | string): number {
  if (typeof time === "string") return Date.parse(time);
  if (time < 1e11) return time * 1000;
  return time < 1e14 ? time : time / (time < 1e17 ? 1e3 : 1e6);
}

/** The names are those of Cloudflare Logpush, the one format that cannot be configured. */
export const logLineSchema = z.object({
  EdgeStartTimestamp: z
    .union([z.number(), z.iso.datetime({ offset: true })])
    .describe("RFC 3339, or Unix time in seconds, milli-, micro- or nanoseconds"),
  ClientRequestMethod: z.string(),
  ClientRequestURI: z.string().describe("The path and query"),
  EdgeResponseStatus: z.int(),
  CacheCacheStatus: z.string().describe(`Counted if one of: ${[...HITS].join(", ")}`),
  ClientIP: z.string(),
  ClientRequestUserAgent: z.string(),
  ClientRequestReferer: z.string().nullish(),
  ClientCountry: z.string().nullish(),
  RequestHeaders: z.object({ "sec-purpose": z.string().nullish() }).nullish(),
});

export const receiptSchema = z.object({
  hits: z.int().describe("Lines that are cache hits on a paste or link; the same for a repeat"),
  ignored: z.int().describe("Misses, other requests, and lines over seven days old"),
  broken: z.int().describe("Lines that are not JSON, or lack a field"),
  broken_lines: z.array(z.int()).describe(`The first ${MOST_LINES_NAMED} of those, counted from 1`),
});

type LogLine = z.infer<typeof logLineSchema>;
type Receipt = z.infer<typeof receiptSchema>;

function* linesOf(log: Buffer): Generator<Buffer> {
  for (let start = 0; start < log.length;) {
    const end = log.indexOf(0x0a, start) + 1 || log.length;
    yield log.subarray(start, end);
    start = end;
  }
}

function parse(line: Buffer): LogLine | "blank" | "broken" {
  if (line.length > LONGEST_LINE) return "broken";
  const text = line.toString().trim();
  if (!text) return "blank";
  try {
    return logLineSchema.safeParse(JSON.parse(text)).data ?? "broken";
  } catch {
    return "broken";
  }
}

function headersOf(line: LogLine): HeaderSource {
  const { CLIENT_IP_HEADER } = platform().settings;
  return new Map([
    [CLIENT_IP_HEADER, line.ClientIP],
    ["user-agent", line.ClientRequestUserAgent],
    ["referer", line.ClientRequestReferer],
    ["sec-purpose", line.RequestHeaders?.["sec-purpose"]],
  ]);
}

function count(line: LogLine, tallies: Tallies): "hits" | "ignored" {
  const key =
    line.ClientRequestMethod === "GET" &&
    HITS.has(line.CacheCacheStatus.toLowerCase()) &&
    VISIT_STATUSES.has(line.EdgeResponseStatus) &&
    visitedKeyOf(line.ClientRequestURI);
  if (!key) return "ignored";
  // Even for an old line: a batch must split into the same parts whenever it is sent again.
  tallies.of(key);
  const at = Math.min(millisecondsOf(line.EdgeStartTimestamp), Date.now());
  if (at <= Date.now() - BATCH_MEMORY_MS) return "ignored";
  tallies.add(visitOf(key, headersOf(line), at, line.ClientCountry));
  return "hits";
}

/** The visits that a CDN answered from its own cache, out of lines of JSON. */
export async function readCdnLog(log: Buffer): Promise<{ tallies: Tallies; receipt: Receipt }> {
  const tallies = new Tallies();
  const receipt: Receipt = { hits: 0, ignored: 0, broken: 0, broken_lines: [] };
  let number = 0;
  let turnStarted = performance.now();
  for (const bytes of linesOf(log)) {
    number++;
    const line = parse(bytes);
    if (typeof line === "object") receipt[count(line, tallies)]++;
    if (line === "broken" && ++receipt.broken <= MOST_LINES_NAMED)
      receipt.broken_lines.push(number);
    if (performance.now() - turnStarted > LONGEST_TURN_MS) {
      await letOthersRun();
      turnStarted = performance.now();
    }
  }
  return { tallies, receipt };
}
