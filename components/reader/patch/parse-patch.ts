import { lineEndOf } from "@/lib/text/line-end";
import { commitAt } from "./commit";
import { fileAt } from "./file-header";
import { hunkAt, markHunk } from "./hunk";
import { Kind, linesOf, type Patch, type PatchFile } from "./patch";

// oxlint-disable no-control-regex
/** An escape within a line of a patch without colours belongs to the file that was changed. */
const IS_COLOURED = /^\x1b\[[\d;]*m(diff |[-+@])/m;
const COLOUR = /\x1b\[[\d;]*[mK]/g;

/** The same lines, without the colours of `--color`. */
function plain(source: string): string {
  const text = lineEndOf(source) === "\r" ? source.replaceAll("\r", "\n") : source;
  return IS_COLOURED.test(text) ? text.replace(COLOUR, "") : text;
}

/** Says what each line is. One that is no part of a commit's start, a header or a hunk is text. */
export function parsePatch(source: string): Patch {
  const lines = linesOf(plain(source));
  const size = lines.count + 1;
  const patch: Patch = {
    ...lines,
    kinds: new Uint8Array(size),
    before: new Uint32Array(size),
    after: new Uint32Array(size),
    partners: new Uint32Array(size),
    files: [],
    commits: [],
  };
  let file: PatchFile | undefined;

  /** Gives the next line to read. */
  function read(line: number): number {
    const hunk = hunkAt(lines, line);
    if (hunk) {
      // A file's rows all have the same number of signs.
      if (file && file.added + file.removed > 0 && file.signs !== hunk.ranges.length - 1)
        file = undefined;
      file ??= { line, bodyLine: line, name: "", facts: [], added: 0, removed: 0, signs: 1 };
      if (patch.files.at(-1) !== file) patch.files.push(file);
      markHunk(patch, hunk, file);
      return hunk.until;
    }
    const named = fileAt(lines, line);
    if (named) {
      patch.files.push((file = named));
      patch.kinds.fill(Kind.header, line, named.bodyLine);
      return named.bodyLine + Number(named.facts.includes("binary"));
    }
    const commit = commitAt(lines, line);
    if (commit) {
      patch.commits.push(commit);
      patch.kinds[line] = Kind.commit;
      file = undefined;
    }
    return line + 1;
  }

  for (let line = 1; line <= lines.count;) line = Math.max(line + 1, read(line));
  return patch;
}
