import { SHAPES } from "./shapes";

/** `line` counts from 1. `start` and `end` are offsets in the text, around the value alone. */
export type FoundSecret = { kind: string; line: number; start: number; end: number };

function* candidatesIn(text: string): Generator<Omit<FoundSecret, "line">> {
  for (const { kind, pattern, accepts } of SHAPES) {
    for (const match of text.matchAll(pattern)) {
      const value = (match[1] ?? match[0]).trimEnd();
      const start = match.indices?.[1]?.[0] ?? match.index;
      if (accepts?.(value) ?? true) yield { kind, start, end: start + value.length };
    }
  }
}

/** What looks like a key, token or password, in order and without overlaps. It needs no Node API. */
export async function findSecrets(text: string): Promise<FoundSecret[]> {
  const found: FoundSecret[] = [];
  let line = 1;
  let lineEnd = text.indexOf("\n");
  for (const candidate of [...candidatesIn(text)].toSorted((a, b) => a.start - b.start)) {
    const last = found.at(-1);
    if (last && candidate.start < last.end) {
      last.end = Math.max(last.end, candidate.end);
      continue;
    }
    for (; lineEnd !== -1 && lineEnd < candidate.start; line++)
      lineEnd = text.indexOf("\n", lineEnd + 1);
    found.push({ ...candidate, line });
  }
  return found;
}
