import { findSecretsInAll } from "./find-secrets";

/**
 * Where a paste holds what looks like a key or token. Never the value. For one `in` the title or a
 * file's name, `line` is 0.
 */
export type Secret = { kind: string; file: number; line: number; in?: "title" | "name" };

type Labelled = { title: string | null; files: { name: string | null }[] };

export function secretsInLabels({ title, files }: Labelled): Secret[] {
  const [inTitle = [], ...inNames] = findSecretsInAll([
    title ?? "",
    ...files.map(({ name }) => name ?? ""),
  ]);
  return [
    ...inTitle.map(({ kind }): Secret => ({ kind, file: 0, line: 0, in: "title" })),
    ...inNames.flatMap((found, file) =>
      found.map(({ kind }): Secret => ({ kind, file, line: 0, in: "name" })),
    ),
  ];
}
