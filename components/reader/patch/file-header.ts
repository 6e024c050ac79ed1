import { type Lines, type PatchFile, startOf } from "./patch";

const GIT = /^diff --(?:git|cc|combined) (.+)/;
const GIT_FIELD =
  /^(index|(?:old|new|new file|deleted file) mode|mode|(?:dis)?similarity index|(?:rename|copy) (?:from|to)) (.+)/;
const BINARY = /^Binary files? (?:(.+) and (.+) differ|(.+) has changed)$/;
const BINARY_BODY = /^(Binary files? |GIT binary patch|Cannot display: )/;
/** What `diff -N`, Subversion and Mercurial put in place of a file that is not there. */
const ABSENT = /^\/dev\/null|\t(1970-01-01 |1969-12-31 |\((nonexistent|revision 0)\))/;

const ESCAPED: Record<string, string> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

const fromOctal = (escapes: string): string =>
  new TextDecoder().decode(Uint8Array.from(escapes.split("\\").slice(1), (n) => parseInt(n, 8)));

/** A path ends at a tab, or is quoted as in C. */
function pathIn(field: string): string {
  const quoted = /^"((?:[^"\\]|\\.)*)"/.exec(field)?.[1];
  if (quoted === undefined) return field.replace(/(\t| +\d{4}-\d\d-\d\d \d\d:).*/, "").trimEnd();
  return quoted.replace(/((?:\\[0-7]{3})+)|\\(.)/g, (_, octal?: string, letter: string = "") =>
    octal ? fromOctal(octal) : (ESCAPED[letter] ?? letter),
  );
}

/** Either may hold spaces, but unless the file was renamed they are as long as each other. */
function gitPaths(both: string): string[] {
  const middle = (both.length - 1) / 2;
  const at = both[middle] === " " ? middle : both.search(/ "?b\//);
  return (at < 0 ? [both, both] : [both.slice(0, at), both.slice(at + 1)]).map(pathIn);
}

const belowTop = (path: string): string => path.slice(path.indexOf("/") + 1);

type Names = Pick<PatchFile, "name" | "earlierName">;

/** Two trees that are compared differ in their first folder, as Git's `a/` and `b/` do. */
function namesOf(old?: string, now?: string): Names {
  if (!old || !now) return { name: (old ?? now ?? "").replace(/^[ab]\//, "") };
  if (old === now) return { name: now };
  if (belowTop(old) === belowTop(now)) return { name: belowTop(now) };
  const [earlierName, name = now] =
    old.startsWith("a/") && now.startsWith("b/") ? [old, now].map(belowTop) : [old, now];
  return { name, earlierName };
}

export const isNamePair = (lines: Lines, line: number): boolean =>
  startOf(lines, line).startsWith("--- ") && startOf(lines, line + 1).startsWith("+++ ");

function factsOf(fields: Map<string, string>, [old = "", now = ""]: string[]): string[] {
  const mode = fields.get("new file mode");
  const facts = {
    added: mode || ABSENT.test(old),
    deleted: fields.has("deleted file mode") || ABSENT.test(now),
    renamed: fields.has("rename to"),
    copied: fields.has("copy to"),
    [`mode ${mode}`]: mode && mode !== "100644",
    [`mode ${fields.get("old mode")} → ${fields.get("new mode")}`]: fields.has("new mode"),
  };
  return Object.keys(facts).filter((fact) => facts[fact]);
}

/** The file whose header starts on this line, if one does. */
export function fileAt(lines: Lines, line: number): PatchFile | undefined {
  let at = line;
  function take(form: RegExp): string[] | undefined {
    const match = form.exec(startOf(lines, at));
    if (match) at++;
    return match?.slice(1);
  }

  const [indexed] = /^={20}/.test(startOf(lines, line + 1)) ? (take(/^Index: (.+)/) ?? []) : [];
  if (indexed) at++;
  const [git] = take(GIT) ?? [];
  if (!git) take(/^diff /);
  const fields = new Map<string, string>();
  for (let field; git && fields.size < 10 && (field = take(GIT_FIELD));) {
    if (fields.has(field[0] ?? "")) return undefined;
    fields.set(field[0] ?? "", field[1] ?? "");
  }
  const isPaired = isNamePair(lines, at) && (at > line || startOf(lines, at + 2).startsWith("@@"));
  const pair = isPaired ? [at++, at++].map((each) => startOf(lines, each).slice(4)) : [];
  const binary = BINARY.exec(startOf(lines, at));
  if (!indexed && !git && !isPaired && !binary) return undefined;

  const [from, to] = ["from", "to"].map(
    (end) => fields.get(`rename ${end}`) ?? fields.get(`copy ${end}`),
  );
  const paths = isPaired
    ? pair.map((field) => (field.startsWith("/dev/null") ? undefined : pathIn(field)))
    : [binary?.[1], binary?.[2] ?? binary?.[3]];
  const isTwoFiles = isPaired && paths.every(Boolean);

  function names(): Names {
    if (from && to) return { name: pathIn(to), earlierName: pathIn(from) };
    if (indexed) return { name: indexed };
    if (!git || isTwoFiles) return namesOf(...paths);
    return startOf(lines, line).startsWith("diff --git")
      ? namesOf(...gitPaths(git))
      : { name: pathIn(git) };
  }

  const facts = factsOf(fields, pair);
  if (BINARY_BODY.test(startOf(lines, at)) && !isPaired) facts.push("binary");
  return { line, bodyLine: at, ...names(), facts, added: 0, removed: 0, signs: 1 };
}
