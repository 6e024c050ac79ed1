import { secretsInInserts, secretsInTables } from "./columns";
import { passwordsInCommands } from "./commands";
import { namedSecrets } from "./named-secrets";
import { privateKeys } from "./private-keys";
import { secretsByShape } from "./shapes";
import type { Candidate } from "./span";

/** `line` counts from 1. `start` and `end` are offsets in the text, around the value alone. */
export type FoundSecret = Candidate & { line: number };

/** Where two find one secret, it keeps the kind that the earlier of these gave it. */
const FINDERS = [
  privateKeys,
  secretsByShape,
  passwordsInCommands,
  namedSecrets,
  secretsInTables,
  secretsInInserts,
];

/** Each value costs one more pass over the text. */
const MOST_VALUES_FOLLOWED = 50;
/** A shorter one may well be a word too. */
const SHORTEST_FOLLOWED = 8;

/** The kind of each value that is worth looking for in other places. */
function valuesToFollow(texts: string[], found: Candidate[][]): Map<string, string> {
  const kinds = new Map<string, string>();
  for (const [index, text] of texts.entries()) {
    for (const { kind, start, end } of found[index] ?? []) {
      const value = text.slice(start, end);
      const isWorthIt = value.length >= SHORTEST_FOLLOWED && /[^a-z_-]/.test(value);
      if (isWorthIt && !kinds.has(value)) kinds.set(value, kind);
      if (kinds.size === MOST_VALUES_FOLLOWED) return kinds;
    }
  }
  return kinds;
}

function* repeatsIn(text: string, kinds: Map<string, string>): Generator<Candidate> {
  for (const [value, kind] of kinds) {
    // A search for all of a long value could take quadratic time.
    const beginning = value.slice(0, 64);
    for (let at = 0; (at = text.indexOf(beginning, at)) !== -1; at += value.length)
      if (text.startsWith(value, at)) yield { kind, start: at, end: at + value.length };
  }
}

function inOrder(text: string, candidates: Candidate[]): FoundSecret[] {
  const found: FoundSecret[] = [];
  let line = 1;
  let lineEnd = text.indexOf("\n");
  for (const candidate of candidates.toSorted((a, b) => a.start - b.start)) {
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

/** The secrets of each text. One that is given away in one place is found wherever it is repeated. */
export function findSecretsInAll(texts: string[]): FoundSecret[][] {
  const found = texts.map((text) => FINDERS.flatMap((find) => [...find(text)]));
  const followed = valuesToFollow(texts, found);
  return texts.map((text, index) =>
    inOrder(text, [...(found[index] ?? []), ...repeatsIn(text, followed)]),
  );
}

/** What looks like a key, token or password, in order and without overlaps. It needs no Node API. */
export async function findSecrets(text: string): Promise<FoundSecret[]> {
  return findSecretsInAll([text]).flat();
}
