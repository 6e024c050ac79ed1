// The browser runs this too.
import { charsetName } from "@/lib/text/charset-names";
import { matchLines } from "@/lib/text/match-lines";
import type { EditorFile } from "./editor-content";
import { firstTextOf, isLeftAlone, type Original } from "./original";

/** Undefined if the two readings end their lines in different places, as UTF-16 and the others do. */
function rereadLines(text: string, was: Original, now: Original): string | undefined {
  const [before, after] = [firstTextOf(was).split("\n"), firstTextOf(now).split("\n")];
  if (before.length !== after.length) return undefined;
  const shown = text.split("\n");
  // By place, since lines that differ can look the same in the wrong charset.
  const sources = matchLines(before, shown);
  return shown.map((line, at) => after[sources[at] ?? -1] ?? line).join("\n");
}

/** Reads a box's original in the charset that has been chosen since, if its changes can stay. */
export function reread(file: EditorFile): EditorFile {
  const { original: was, charset } = file;
  if (!("text" in file) || !was || !charset || charset === was.charset) return file;
  const original = { ...was, charset };
  const text = isLeftAlone(file) ? firstTextOf(original) : rereadLines(file.text, was, original);
  // What the person agreed to was the other reading.
  return text === undefined ? file : { ...file, original, text, convert: false };
}

/** Why a box is not in its chosen charset, in which case it cannot be saved. */
export function whyNotReread({ name, original, charset }: EditorFile): string | undefined {
  if (!original || !charset || charset === original.charset) return undefined;
  return (
    `${name || "The text"} cannot be read as ${charsetName(charset)} without losing your changes. ` +
    `Choose ${charsetName(original.charset)} again, or undo them first.`
  );
}
