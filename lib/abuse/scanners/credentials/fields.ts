/** A value in a row, after the marks in `gap`. Values in one column of a list share a `path`. */
type Field = { text: string; gap: string; path: string | undefined };

const WINDOWS_HASHES = String.raw`[\da-f]{32}:[\da-f]{32}:::`;
/** Anything but a separator, an arrow, an emoji, or the `@` before a server. */
const IN_FIELD = String.raw`[^\s:;,|"<>=：\p{So}→⇒»\\@-]|-(?![->])(?<!--)|@(?!(?:\d{1,3}\.){3})`;
const FIELD = new RegExp(String.raw`${WINDOWS_HASHES}|(?:${IN_FIELD})+`, "gu");
const WRAPPED = /^(['`([]*)(.*[^'`)\]])/;

export const MOST_FIELDS = 12;

/** Splits a row at whatever could be a separator, so that no kind of list needs a rule of its own. */
export function fieldsIn(row: string): Field[] {
  const fields: Field[] = [];
  let [end, path, isSpaced] = [0, "", true];
  for (const { 0: written, index } of row.matchAll(FIELD)) {
    if (!/[\p{L}\d]/u.test(written)) continue;
    const [, opening = "", text = ""] = WRAPPED.exec(written) ?? [];
    const gap = row.slice(end, index + opening.length);
    end = index + opening.length + text.length;
    // A cell's later words are in no column, or a longer name would shift all that follows it.
    const isLaterWord = gap === " " && !isSpaced;
    if (!isLaterWord) {
      path += `${gap.replace(/[ \t]+/g, " ")}\0`;
      isSpaced = gap === " " || (fields.length === 0 && gap === "");
    }
    if (fields.push({ text, gap, path: isLaterWord ? undefined : path }) === MOST_FIELDS) break;
  }
  return fields;
}
