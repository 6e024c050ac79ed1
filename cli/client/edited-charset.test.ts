import { expect, test } from "vitest";
import { charsetAfterEdit, signOfMisreading } from "./edited-charset";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(text, "utf16le");
const joined = (...parts) => Buffer.concat(parts);

const russian = { bytes: latin1("\xe4\xe0\n"), charset: "windows-1251" };
const stray = { bytes: joined(utf8("é"), latin1("\xff\n")), charset: "utf-8" };
const wide = { bytes: utf16("\uFEFFда\n"), charset: "utf-16le" };
const unmarked = { bytes: utf16("да\n"), charset: "utf-16le" };
const plain = { bytes: utf8("да\n"), charset: "utf-8" };

test.each([
  ["left alone", unmarked, unmarked.bytes, "utf-16le"],
  ["given a line in ASCII", russian, joined(russian.bytes, utf8("ok\n")), "windows-1251"],
  ["given a line in its charset", russian, latin1("\xe4\xe0\n\xed\xe5\xf2\n"), "windows-1251"],
  ["replaced by ASCII", russian, utf8("ok\n"), undefined],
  ["converted to UTF-16", russian, wide.bytes, undefined],
  ["with a stray byte, given a line", stray, joined(stray.bytes, utf8("ü\n")), "utf-8"],
  ["in UTF-16, given a line", wide, joined(wide.bytes, utf16("нет\n")), undefined],
  ["in UTF-16 without a mark, given a line", unmarked, utf16("да\nнет\n"), undefined],
  ["in UTF-8, replaced by another charset", plain, russian.bytes, undefined],
])("a file %s is saved without a question", async (_name, stored, edited, charset) => {
  expect(await signOfMisreading(stored, edited)).toBeUndefined();
  expect(charsetAfterEdit(stored, edited)).toBe(charset);
});

test.each([
  ["UTF-8, with replacement characters", russian, utf8("\uFFFD\uFFFD\nok\n"), /lost/],
  ["Latin-1, and converted", russian, utf8("äà\nok\n"), /came back as UTF-8/],
  ["UTF-8, with its bytes kept", russian, joined(russian.bytes, utf8("нет\n")), /lines in UTF-8/],
  ["UTF-8, though it is UTF-16", wide, utf8(wide.bytes.toString()), /lost/],
])("an editor that took a file for %s is noticed", async (_name, stored, edited, sign) => {
  expect(await signOfMisreading(stored, edited)).toMatch(sign);
});
