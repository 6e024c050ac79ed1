import { diffIndices } from "node-diff3";

export type Side = "mine" | "theirs";

/** Puts `lines` in place of the base's lines from `start` up to `end`. */
type Hunk = { side: Side; start: number; end: number; lines: string[] };

type MergedLines = {
  /** Where the two could not both be applied, as lines of the base, counted from 1. */
  clashes: number[];
  /** Every other change of both is in it, whichever side is kept at the clashes. */
  keeping: (side: Side) => string;
};

const hunksOf = (side: Side, base: string[], lines: string[]): Hunk[] =>
  diffIndices(base, lines).map(({ buffer1: [start, length], buffer2Content }) => ({
    side,
    start,
    end: start + length,
    lines: buffer2Content,
  }));

/**
 * Hunks that replace one line, or insert at one place, go together. Unlike in diff3, neighbours do
 * not: keeping a change of mine must not undo their removal of the line beside it.
 */
function grouped(hunks: Hunk[]): Hunk[][] {
  const groups: Hunk[][] = [];
  let reached = 0;
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const group = groups.at(-1);
    const samePlace = group?.at(-1)?.start === hunk.end;
    if (group && (hunk.start < reached || samePlace)) group.push(hunk);
    else groups.push([hunk]);
    reached = Math.max(reached, hunk.end);
  }
  return groups;
}

const isAlike = (a: Hunk, b: Hunk): boolean =>
  a.start === b.start && a.end === b.end && a.lines.join("\n") === b.lines.join("\n");

function applied(base: string[], hunks: Hunk[]): string {
  const pieces = hunks.flatMap(({ start, lines }, index) => [
    base.slice(hunks[index - 1]?.end ?? 0, start),
    lines,
  ]);
  return [...pieces, base.slice(hunks.at(-1)?.end ?? 0)].flat().join("\n");
}

/** Merges two edits of one text. It can take quadratic time, so the caller bounds the lines. */
export function mergeLines(base: string[], mine: string[], theirs: string[]): MergedLines {
  const stayed = new Set(theirs);
  const takenOut = new Set(base.filter((line) => !stayed.has(line) && /[\p{L}\p{N}]/u.test(line)));
  // A line that I only moved would come back in its new place.
  const bringsBack = ({ lines }: Hunk): boolean => lines.some((line) => takenOut.has(line));
  const isClash = (group: Hunk[]): boolean =>
    group.some((hunk) => bringsBack(hunk) || group.some((other) => !isAlike(hunk, other)));

  const groups = grouped([...hunksOf("mine", base, mine), ...hunksOf("theirs", base, theirs)]);
  const kept = (group: Hunk[], side: Side): Hunk[] =>
    isClash(group) ? group.filter((hunk) => hunk.side === side) : group.slice(0, 1);
  return {
    clashes: groups
      .filter(isClash)
      .map(([first]) => Math.min((first?.start ?? 0) + 1, base.length)),
    keeping: (side) =>
      applied(
        base,
        groups.flatMap((group) => kept(group, side)),
      ),
  };
}
