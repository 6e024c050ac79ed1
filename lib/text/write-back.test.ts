import { expect, test } from "vitest";
import { boxTextOf } from "./box-text";
import { CHARSET_CHOICES } from "./charset-names";
import { encoderOf } from "./encoder";
import { writeBack } from "./write-back";

/** Files are spelled a byte to a character. */
function edited(latin1, change, charset = "utf-8", asUtf8 = false) {
  const file = { bytes: Buffer.from(latin1, "latin1"), charset };
  const written = writeBack({ file, text: change(boxTextOf(file)), asUtf8 });
  return written && Buffer.from(written.bytes).toString("latin1");
}

function randomOf(seed) {
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  return { below, oneOf: (choices) => choices[below(choices.length)] };
}

test.each([
  ["CRLF", "a\r\nb\r\n", "a\nX\nY\nb\n", "a\r\nX\r\nY\r\nb\r\n"],
  ["CR", "a\rb", "X\na\nb\nY", "X\ra\rb\rY"],
  ["mixed ends", "a\r\nb\nc\r\n", "a\nX\nB\nc\nY\n", "a\r\nX\nB\nc\r\nY\r\n"],
  ["each changed line's end", "a\r\nb\nc\rd", "A\nB\nC\nD", "A\r\nB\nC\rD"],
  ["a mark", "\xef\xbb\xbfa\nb", "X\nb", "\xef\xbb\xbfX\nb"],
  ["a mark in front of a moved line", "\xef\xbb\xbfa\nb\n", "b\na\n", "\xef\xbb\xbfb\na\n"],
  ["no last newline", "a\r\nb\r\nc", "a\nb", "a\r\nb"],
  ["stray bytes and NULs", "\xff\0\nkey\n\xfe\0", "\uFFFD\0\n\uFFFD\0", "\xff\0\n\xfe\0"],
  ["a moved line's stray byte", "\xe9\na\nb", "a\nb\n\uFFFD", "a\nb\n\xe9"],
  ["a progress bar", "1%\r2%\rok\nb\n", "1%\nX\n2%\nok\nb\n", "1%\rX\n2%\rok\nb\n"],
  ["the end of a shortened progress bar", "1%\r2%\rok\nb\n", "OK\nb\n", "OK\nb\n"],
  ["a line emptied after a CR", "a\rb\nc", "a\n\nc", "a\r\r\nc"],
  ["repeated lines' ends", "a\na\r\na\na\r\na\n", "X\na\na\na\nY\n", "X\na\r\na\na\r\nY\n"],
])("an edit keeps %s", (_, before, text, after) => {
  expect(edited(before, () => text)).toBe(after);
});

test.each([
  ["windows-1251", "\xc4\xe0\r\n", "Нет", "\xc4\xe0\r\n\xcd\xe5\xf2"],
  // 0x8790 is a second spelling of 0x81E0, which no encoder gives.
  ["shift_jis", "\x87\x90\n", "あ", "\x87\x90\n\x82\xa0"],
  ["iso-2022-jp", '\x1b$B$"\x1b(B\n', "あ", '\x1b$B$"\x1b(B\n\x1b$B$"\x1b(B'],
  ["utf-16le", "\xff\xfe\x0a\x01\r\0\n\0", "é\n", "\xff\xfe\x0a\x01\r\0\n\0\xe9\0\r\0\n\0"],
  ["utf-16be", "\0a\0\n", "é", "\0a\0\n\0\xe9"],
  ["windows-1252", "caf\xe9\n", "Да", undefined],
  // Its encoder would write a backslash.
  ["shift_jis", "a\n", "¥", undefined],
])("a file in %s stays in it, if it can", (charset, before, typed, after) => {
  expect(edited(before, (text) => text + typed, charset)).toBe(after);
});

test("every charset can be written, and UTF-8 in its place keeps the line ends", () => {
  for (const charset of Object.keys(CHARSET_CHOICES)) {
    const spelled = (text) => Buffer.from(encoderOf(charset)(text)).toString("latin1");
    expect(edited(spelled("a\r\nb"), (text) => `${text}\nc`, charset)).toBe(spelled("a\r\nb\r\nc"));
    expect(edited(spelled("a\r\nb"), (text) => `${text}\né`, charset, true)).toBe(
      "a\r\nb\r\n\xc3\xa9",
    );
  }
});

test("whatever the bytes and the edit, the file reads as the box did", () => {
  const { below, oneOf } = randomOf(1);
  for (let round = 0; round < 3000; round++) {
    const charset = oneOf(["utf-8", "utf-8", "windows-1252", "gb18030"]);
    const pieces = Array.from({ length: below(14) }, () => oneOf([..."ab0\0\r\r\n\n\xc3\xa9\xff"]));
    const file = { bytes: Buffer.from(pieces.join(""), "latin1"), charset };
    const typed = [...boxTextOf(file)];
    for (let step = below(4); step > 0; step--)
      typed.splice(below(typed.length + 1), below(3), oneOf(["", "a", "é", "\n", "\n\n"]));
    const text = typed.join("");
    expect(boxTextOf(writeBack({ file, text }))).toBe(text);
  }
});

test("whatever is added, changed, removed or moved, the other lines keep their bytes", () => {
  const { below, oneOf } = randomOf(2);
  for (let round = 0; round < 1000; round++) {
    // Each paragraph has a line of its own, and then one that looks like every other's.
    const paragraphs = Array.from({ length: 1 + below(12) }, (_, index) =>
      [`line ${index}`, oneOf(["\xfe", "\xff"])]
        .map((line) => line + oneOf(["\n", "\r\n", "\r"]))
        .join(""),
    );
    const now = [...paragraphs];
    for (let step = below(5); step > 0; step--) {
      const taken = now.splice(below(now.length + 1), below(3));
      now.splice(below(now.length + 1), 0, ...(below(2) ? taken : [`typed ${step}\n`]));
    }
    const asBox = (latin1) => boxTextOf({ bytes: Buffer.from(latin1, "latin1"), charset: "utf-8" });
    const saved = edited(paragraphs.join(""), () => asBox(now.join("")));
    expect(saved.replace(/(typed \d)(\r\n?|\n)/g, "$1\n")).toBe(now.join(""));
  }
});

const { below } = randomOf(3);
const endAt = (index) => (index % 7 < 3 ? "\r\n" : "\n");
const logOf = (lineAt) =>
  Array.from({ length: 200_000 }, (_, at) => lineAt(at) + endAt(at)).join("");
const LOG = logOf((at) =>
  at % 3 ? `request ${at} was served from the cache in no time at all \xff` : "",
);
const FEW_LINES = logOf(() => `state ${below(5)}`);

// A search that is quadratic in the lines would not end within the test's time.
test.each([
  ["two edits far apart", LOG, (text) => text.replace(/request (1|199999) .*/g, "gone")],
  [
    "a long cut and an edit",
    LOG,
    (text) =>
      text.replace(/request 10 [^]*request 90001 |199999.*/g, "cut ").replace(/cut .*/g, "cut"),
  ],
  ["a change to every line", LOG, (text) => text.replace(/served.*/g, "kept")],
  [
    "two edits among few kinds of line",
    FEW_LINES,
    (text) => text.replace(/^.*\r?\n/, "").replace(/\d(\r?\n)$/, "x$1"),
  ],
])("a large file takes %s", (_, before, change) => {
  expect(edited(before, change) === change(before)).toBe(true);
});

test("a large file of few kinds of line can be turned upside down", () => {
  const reversed = (text) => text.split(/\r?\n/).reverse().join("\n");
  expect(edited(FEW_LINES, reversed).replaceAll("\r", "") === reversed(FEW_LINES)).toBe(true);
});
