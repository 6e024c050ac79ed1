import { secretsInInserts, secretsInTables } from "./columns";
import { passwordsInCommands } from "./commands";
import { KnownValues } from "./known-values";
import { namedSecrets } from "./named-secrets";
import { privateKeys } from "./private-keys";
import { secretsByShape } from "./shapes";
import type { Candidate } from "./span";
import { type View, viewsOf } from "./views";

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

const MOST_VALUES_FOLLOWED = 50;

function foundIn(views: View[], find: (text: string) => Candidate[]): Candidate[] {
  return views.flatMap(({ text, inSource }) =>
    find(text).map(({ kind, start, end }) => ({
      kind,
      start: inSource(start),
      end: inSource(end - 1) + 1,
    })),
  );
}

export const givenAwayIn = (views: View[]): Candidate[] =>
  foundIn(views, (text) => FINDERS.flatMap((find) => [...find(text)]));

export const repeatedIn = (views: View[], known: KnownValues): Candidate[] =>
  foundIn(views, (text) => [...known.repeatsIn(text)]);

export function inOrder(text: string, candidates: Candidate[]): FoundSecret[] {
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
export function findSecretsInAll(
  texts: string[],
  known = new KnownValues(MOST_VALUES_FOLLOWED),
): FoundSecret[][] {
  const searched = texts.map((text) => {
    const views = viewsOf(text);
    const found = givenAwayIn(views);
    for (const secret of found) known.learn(text, secret);
    return { text, views, found };
  });
  return searched.map(({ text, views, found }) =>
    inOrder(text, [...found, ...repeatedIn(views, known)]),
  );
}

/** What looks like a key, token or password, in order and without overlaps. It needs no Node API. */
export const findSecrets = (text: string): FoundSecret[] => findSecretsInAll([text]).flat();
