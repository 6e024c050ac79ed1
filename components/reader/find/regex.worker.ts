import type { Query } from "./query";
import { regexOf } from "./regex";
import { type Batch, scan, type Spans } from "./scan";

export type RegexJob = Batch & { query: Query };

/** The matches, or the browser's words for what is wrong with the pattern. */
export type RegexAnswer = Spans | string;

let pattern: RegExp | undefined;

async function answer({ query, ...batch }: RegexJob): Promise<RegexAnswer> {
  try {
    return await scan(batch, (pattern ??= regexOf(query)), query);
  } catch (error) {
    // Chromium repeats the pattern before the reason.
    return String(error).split(": ").at(-1) ?? "";
  }
}

addEventListener("message", ({ data }: MessageEvent<RegexJob>) => {
  void answer(data).then((result) => postMessage(result));
});
postMessage("started");
