import { expect, test } from "vitest";
import { CHARSET_CHOICES, charsetOfLabel } from "./charset-names";

test.each([
  ["Latin1", "windows-1252"],
  [" cp866 ", "ibm866"],
  ["SJIS", "shift_jis"],
  ["utf-16", "utf-16le"],
  ["klingon", undefined],
  ["", undefined],
  ["iso-2022-kr", undefined],
])("the label %j names %s", (label, charset) => {
  expect(charsetOfLabel(label)).toBe(charset);
});

test("each choice goes by its canonical name", () => {
  for (const charset of Object.keys(CHARSET_CHOICES)) expect(charsetOfLabel(charset)).toBe(charset);
});
