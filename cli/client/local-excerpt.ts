// The site cannot cut a part from an encrypted paste, so the client does, with the same code.
import { LONGEST_GREP, MOST_CONTEXT, RANGE_RULE, rangeOf } from "@/lib/text/excerpts/bounds";
import { type Excerpt, excerptOf, type ExcerptText } from "@/lib/text/excerpts/excerpt";
import { Failure } from "./failure";
import type { ExcerptFlags } from "./get-excerpt";
import { bytesOf, type RevealedFile } from "./pastes-api";

const refusal = (words: string): Failure => new Failure("input", words);

const countIn = (text: string): number => (/^\d+$/.test(text) ? Number(text) : NaN);

function grepOf(text: string, around?: string): Excerpt {
  if (!text || text.includes("\n") || text.length > LONGEST_GREP)
    throw refusal(`--grep must be some text, on one line of at most ${LONGEST_GREP} characters.`);
  if (around === undefined) return { kind: "grep", text };
  const context = countIn(around);
  if (context <= MOST_CONTEXT) return { kind: "grep", text, context };
  throw refusal(`--context must be a whole number, up to ${MOST_CONTEXT.toLocaleString("en")}.`);
}

export function excerptAskedBy({ context, ...kinds }: ExcerptFlags): Excerpt {
  const names = Object.keys(kinds);
  if (names.length > 1) throw refusal(`Give only one of ${names.join(" and ")}.`);
  const { lines, tail, grep } = kinds;
  if (grep !== undefined) return grepOf(grep, context);
  if (context !== undefined) throw refusal("The context needs a text to grep for.");
  if (lines !== undefined) {
    const range = rangeOf(lines);
    if (range) return { kind: "lines", ...range };
    throw refusal(`--lines ${RANGE_RULE}.`);
  }
  if (tail === undefined) return { kind: "errors" };
  if (countIn(tail) > 0) return { kind: "tail", count: countIn(tail) };
  throw refusal("--tail must be a whole number, at least 1.");
}

export function cutExcerpt(files: RevealedFile[], excerpt: Excerpt): ExcerptText {
  if (excerpt.kind !== "errors" && files.every(({ image }) => image))
    throw refusal(`${files[0]?.name ?? "This"} is an image, which has no lines.`);
  const texts = files.map((file) => ({
    name: file.name,
    charset: file.charset,
    bytes: file.image ? new Uint8Array() : bytesOf(file),
  }));
  return excerptOf(texts, excerpt, Infinity) as ExcerptText;
}
