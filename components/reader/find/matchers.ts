import { BLOCK_LENGTH } from "@/components/reader/text/blocks";
import workers from "@/lib/generated/workers.json";
import type { Query } from "./query";
import type { RegexAnswer, RegexJob } from "./regex.worker";
import { type Batch, literally, scan, type Spans } from "./scan";

/** Why a search could not be made, in words for the reader. */
export class SearchError extends Error {}

export type Matcher = {
  /** False if no line of the text can match. */
  mayMatch: (text: string) => boolean;
  spansIn: (batch: Batch) => Promise<Spans>;
};

export function literalMatcher(query: Query, pause: () => Promise<void>): Matcher {
  const { text, matchCase, wholeWord } = query;
  // An accent may be part of its letter or follow it, and looks the same either way.
  const forms = [...new Set([text.normalize("NFD"), text, text.normalize("NFC")])];
  const pattern = new RegExp(forms.map(literally).join("|"), matchCase ? "gu" : "giu");
  const overlap = Math.max(...forms.map(({ length }) => length));
  const steps = { length: BLOCK_LENGTH, overlap, pause };
  return {
    mayMatch: (searched) => searched.search(pattern) >= 0,
    spansIn: (batch) => scan(batch, pattern, { wholeWord, steps }),
  };
}

/** A pattern has this long, and a second more for each megabyte that it gets through. */
const ALLOWANCE_MS = 3000;
const MS_PER_CHARACTER = 0.001;

/** The page never runs the pattern, nor even compiles it. A worker does, until `signal` ends it. */
export async function regexMatcher(query: Query, signal: AbortSignal): Promise<Matcher> {
  const worker = new Worker(workers.regex, { name: "regex", type: "module" });
  signal.addEventListener("abort", () => worker.terminate());

  function nextAnswer(withinMs?: number): Promise<RegexAnswer> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return new Promise<RegexAnswer>((resolve, reject) => {
      const fail = (reason: string) => () => reject(new SearchError(reason));
      worker.onmessage = ({ data }: MessageEvent<RegexAnswer>) => resolve(data);
      worker.onerror = fail("Patterns could not load. Check your connection");
      if (withinMs !== undefined)
        timer = setTimeout(fail("This pattern is too slow. Try a simpler one"), withinMs);
    }).finally(() => clearTimeout(timer));
  }

  // Not timed, so that a slow download is not blamed on the pattern.
  await nextAnswer();
  let leftMs = ALLOWANCE_MS;

  async function spansIn(batch: Batch): Promise<Spans> {
    leftMs += MS_PER_CHARACTER * batch.lines.reduce((sum, line) => sum + line.length + 1, 0);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
    worker.postMessage({ ...batch, query } satisfies RegexJob);
    const sentAt = performance.now();
    const answer = await nextAnswer(leftMs);
    leftMs -= performance.now() - sentAt;
    if (typeof answer === "string") throw new SearchError(`Bad pattern: ${answer.toLowerCase()}`);
    return answer;
  }

  return { mayMatch: () => true, spansIn };
}
