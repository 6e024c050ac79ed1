import { fold, piecesOf } from "./fold";
import { foldedLabels, type Passage, passagesOf, type Searchable } from "./passages";
import { patternOf } from "./terms";

const EXCERPT_LENGTH = 160;
const BEFORE_MATCH = 40;

/** Files count from 0, and lines from 1. They count by LF, unless the file has only CRs. */
export type Match = { file: number; line: number; countedByCr?: true; excerpt: string };

/** A hit in the labels alone has no line. */
export type Hit = { match: Match | null };

type Line = { passage: Passage; index: number; folded: string; patterns: RegExp[] };

/** Where in a line the character is that folding puts at `foldedOffset`. */
function offsetIn(line: string, foldedOffset: number): number {
  let [at, left] = [0, foldedOffset];
  for (const stride of [1024, 1]) {
    for (const [piece] of piecesOf(line.slice(at), stride)) {
      const { length } = fold(piece);
      if (length > left) break;
      at += piece.length;
      left -= length;
    }
  }
  return at;
}

/** The line, or of a long one the part around its longest match. */
function excerptOf(line: string, { folded, patterns }: Line): string {
  if (line.trim().length <= EXCERPT_LENGTH) return line.trim();
  const [longest] = patterns
    .map((pattern) => pattern.exec(folded))
    .filter((found) => found !== null)
    .toSorted((a, b) => b[0].length - a[0].length);
  const [index, length] = longest ? [longest.index, longest[0].length] : [0, 0];
  const start = Math.max(0, offsetIn(line, index) - BEFORE_MATCH);
  const matchEnd = Math.min(offsetIn(line, index + length), start + 3 * EXCERPT_LENGTH);
  const end = Math.max(start + EXCERPT_LENGTH, matchEnd);
  const whole = line.slice(start, end).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${whole.trim()}${end < line.trimEnd().length ? "…" : ""}`;
}

function matchOf(best: Line): Match {
  const { passage, index } = best;
  const line = passage.shown.split("\n", index + 1)[index] ?? "";
  return {
    file: passage.file,
    line: passage.firstLine + index,
    ...(passage.lineEnd === "\r" && { countedByCr: true }),
    excerpt: excerptOf(line, best),
  };
}

/** The first of the lines that have the most of `present`, if that is more than `best` has. */
function betterLine(passage: Passage, present: RegExp[], best?: Line): Line | undefined {
  let better = best;
  const toBeat = (): number => better?.patterns.length ?? 0;
  if (present.length <= toBeat()) return better;
  for (const [index, folded] of passage.folded.split("\n").entries()) {
    const patterns = present.filter((pattern) => pattern.test(folded));
    if (patterns.length > toBeat()) better = { passage, index, folded, patterns };
    if (patterns.length === present.length) break;
  }
  return better;
}

/** Undefined unless every term occurs, in a label or in a line of some file. */
export function findTerms(paste: Searchable, terms: string[]): Hit | undefined {
  const patterns = terms.map((term) => patternOf(term));
  const labels = foldedLabels(paste);
  const missing = new Set(patterns.filter((pattern) => !pattern.test(labels)));
  let best: Line | undefined;
  for (const passage of passagesOf(paste)) {
    const present = patterns.filter((pattern) => pattern.test(passage.folded));
    for (const pattern of present) missing.delete(pattern);
    best = betterLine(passage, present, best);
    if (best?.patterns.length === patterns.length) break;
  }
  return missing.size === 0 ? { match: best ? matchOf(best) : null } : undefined;
}
