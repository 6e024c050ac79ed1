import { textOf } from "@/lib/text/decode";
import type { Picture } from "@/lib/text/picture-type";

export type ComparedFile = {
  name: string | null;
  charset: string;
  bytes: Uint8Array;
  image?: Picture;
};

type Pair = [before: ComparedFile | undefined, after: ComparedFile | undefined];

/** A renamed file is known by its start, so that the cost does not grow with its size. */
const SAMPLE_BYTES = 16 * 1024;
const SAMPLE_LINES = 200;

/** As in Git, half of the lines must be the same. */
const LEAST_LIKENESS = 0.5;

export const sameBytes = (a: ComparedFile, b: ComparedFile): boolean =>
  Buffer.compare(a.bytes, b.bytes) === 0;

function sampled(file: ComparedFile): { file: ComparedFile; lines: Set<string> } {
  const start = textOf({ ...file, bytes: file.bytes.subarray(0, SAMPLE_BYTES) });
  const lines = start.split("\n", SAMPLE_LINES).map((line) => line.trim());
  return { file, lines: new Set(lines.filter(Boolean)) };
}

const likeness = (a: Set<string>, b: Set<string>): number =>
  [...a].filter((line) => b.has(line)).length / Math.max(a.size, b.size, 1);

/** What each added file was before, where one of those that went is like it. */
function renamings(gone: ComparedFile[], added: ComparedFile[]): Map<ComparedFile, ComparedFile> {
  const isOnlyChoice = gone.length === 1 && added.length === 1;
  const earlier = gone.map(sampled);
  const candidates = added.map(sampled).flatMap((now) =>
    earlier.map((old) => ({
      old: old.file,
      now: now.file,
      score: sameBytes(old.file, now.file) ? 2 : likeness(old.lines, now.lines),
    })),
  );
  const found = new Map<ComparedFile, ComparedFile>();
  const taken = new Set<ComparedFile>();
  for (const { old, now, score } of candidates.toSorted((a, b) => b.score - a.score)) {
    if (found.has(now) || taken.has(old) || (score < LEAST_LIKENESS && !isOnlyChoice)) continue;
    found.set(now, old);
    taken.add(old);
  }
  return found;
}

/** Each file of one revision with what it was in another: by name, or else by its text. */
export function pairFiles(before: ComparedFile[], after: ComparedFile[]): Pair[] {
  const namesake = (file: ComparedFile, among: ComparedFile[]): ComparedFile | undefined =>
    among.find(({ name }) => name === file.name);
  const gone = before.filter((file) => !namesake(file, after));
  const added = after.filter((file) => !namesake(file, before));
  const renamed = renamings(gone, added);
  const removed = gone.filter((file) => ![...renamed.values()].includes(file));
  return [
    ...after.map((file): Pair => [namesake(file, before) ?? renamed.get(file), file]),
    ...removed.map((file): Pair => [file, undefined]),
  ];
}
