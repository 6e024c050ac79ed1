import { signatureDate } from "@/lib/abuse/scanners/clamd";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import { withTimeout } from "@/lib/platform/with-timeout";
import { type Backlog, readBacklog, secondsSince } from "./backlog";

const FRESH_MS = 5000;
/** Well inside the ten seconds that Prometheus gives a scrape. */
const TIME_LIMIT_MS = 3000;

/** What only another machine can say. Null if it did not answer; absent if it is not in use. */
export type Probes = { backlog: Backlog | null; signatureAgeSeconds?: number | null };

const latest = oncePerProcess<{ at: number; probes?: Promise<Probes> }>("probes", () => ({
  at: 0,
}));

function orNull<T>(part: string, answer: Promise<T>): Promise<T | null> {
  return withTimeout(answer, TIME_LIMIT_MS).catch((error: unknown) => {
    platform().log.warn({ error, part }, "A health probe failed");
    return null;
  });
}

async function signatureAge(url: string): Promise<number> {
  const date = await signatureDate(new URL(url), AbortSignal.timeout(TIME_LIMIT_MS));
  return date ? secondsSince(date) : Infinity;
}

async function askParts(): Promise<Probes> {
  const { CLAMD_URL } = platform().settings;
  const [backlog, signatureAgeSeconds] = await Promise.all([
    orNull("database", readBacklog()),
    CLAMD_URL ? orNull("clamd", signatureAge(CLAMD_URL)) : undefined,
  ]);
  return { backlog, signatureAgeSeconds };
}

/** Never rejects. Those who ask within a few seconds of each other share one answer. */
export function probe(): Promise<Probes> {
  if (!latest.probes || performance.now() - latest.at > FRESH_MS) {
    latest.at = performance.now();
    latest.probes = askParts();
  }
  return latest.probes;
}
