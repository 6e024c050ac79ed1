import fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCK_LENGTH } from "./blocks";
import { TextDocument } from "./text-document";

async function loaded(text, ...later) {
  async function* rest() {
    yield* later;
  }
  const document = new TextDocument({ text, rest: later.length > 0 ? rest : undefined });
  await document.load();
  return document;
}

const rowsOf = (document, asTerminal = false) =>
  document.snapshot().blocks.flatMap((block) => document.rowsOf(block, asTerminal));

const stretch = fc
  .tuple(fc.constantFrom("a", "\n", "\r\n", "\r", "🚲", "\u001B[31m", "word "), fc.nat(5000))
  .map(([unit, times]) => unit.repeat(times));

test("however text arrives, its blocks hold all of it, rightly numbered", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(stretch, { maxLength: 8 }), async (later) => {
      const text = `first\n${later.join("")}`;
      const document = await loaded("first\n", ...later);
      const rows = rowsOf(document);

      expect(await document.wholeText()).toBe(text);
      expect(rows.map((row) => row.text).join("")).toBe(text.replaceAll("\r\n", "\n"));
      expect(rows.at(-1).line).toBe(text.replace(/\n$/, "").split("\n").length);
      expect(rows.every((row) => row.text.isWellFormed() && row.text.length <= BLOCK_LENGTH)).toBe(
        true,
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a load that failed goes on from where it stopped", async () => {
  let attempts = 0;
  async function* rest() {
    yield "two\n";
    if (attempts++ === 0) throw new Error("offline");
    yield "three\n";
  }
  const document = new TextDocument({ text: "one\n", rest });
  await expect(document.load()).rejects.toThrow("offline");
  expect(document.snapshot().status).toBe("failed");
  expect(await document.wholeText()).toBe("one\ntwo\nthree\n");
});

test.each([
  ["progress", "10%\r55%\r100%\ndone\n", "100%\ndone\n"],
  ["a shorter overwrite", "abcdef\rXY\n", "XYcdef\n"],
  ["an erased line", "abcdef\r\u001B[KXY\r\n", "XY\n"],
  ["lines redrawn from above", "a 1\nb 1\n\u001B[2Aa 2\nb 2\nend", "a 2\nb 2\nend"],
  ["backspaces and bells", "tpyo\b\b\bypo\u0007\n", "typo\n"],
  ["titles and links", "\u001B]0;title\u0007\u001B]8;;http://a\u001B\\text\u001B(B\n", "text\n"],
  ["a cursor sent far away", "\u001B[999999999Cx\n", `${" ".repeat(300)}x\n`],
  ["a line erased up to the cursor", "abcdef\b\b\u001B[1K\n", "     f\n"],
  [
    "a very long line erased up to the cursor",
    `${"a".repeat(1000)}\u001B[1K\n`,
    `${"a".repeat(700)}${" ".repeat(300)}\n`,
  ],
  ["a very long line erased", `${"a".repeat(1000)}\u001B[2Kb\n`, `${" ".repeat(300)}b\n`],
  [
    "a cursor that leaves a very long line",
    `\n${"a".repeat(1000)}\u001B[Ab`,
    `${" ".repeat(300)}b\n${"a".repeat(1000)}`,
  ],
  [
    "a tall, wide screen redrawn from its top",
    `${`${"a".repeat(150)}\n`.repeat(54)}${"\u001B[54Ab\r\u001B[54B".repeat(1500)}`,
    `b${"a".repeat(149)}\n${`${"a".repeat(150)}\n`.repeat(53)}`,
  ],
  ["progress longer than a block", `go\n${"\r50%".repeat(9000)}\r99%\n`, "go\n99%\n"],
  [
    "three lines redrawn for many blocks",
    `a\nb\nc\n${"\u001B[3Aa 1\nb 2\nc 3\n".repeat(1000)}end`,
    "a 1\nb 2\nc 3\nend",
  ],
  [
    "one line of several redrawn",
    `a\nb\n${"\u001B[2A\u001B[2K\ra 5%\r\u001B[2B".repeat(1500)}\u001B[1Ab done\nend`,
    "a 5%\nb done\nend",
  ],
  ["an old Mac's line ends", "one\rtwo\r", "one\ntwo\n"],
])("a terminal's view of %s", async (_name, text, shown) => {
  const rows = rowsOf(await loaded(text), true);
  expect(rows.map((row) => row.text).join("")).toBe(shown);
});

test.each([
  ["1;31", { bold: true, ink: "red" }],
  ["97;44", { ink: "plain", paper: "blue" }],
  ["38;5;208", { ink: "orange" }],
  ["48;2;0;200;0;4", { paper: "green", underline: true }],
])("the style %s lasts into later blocks", async (codes, pen) => {
  const rows = rowsOf(await loaded(`\u001B[${codes}m${"line\n".repeat(1000)}`), true);
  expect(rows.at(-1).runs).toEqual([{ end: 4, pen }]);
});

test("short blocks that redraw do not each keep a copy of many long lines", async () => {
  const text = `\u001BM${"a".repeat(8000)}\n\n`.repeat(20) + "\u001BM\n".repeat(10_000);
  const document = await loaded(text);
  const kept = document
    .snapshot()
    .blocks.flatMap(({ inherited }) => inherited?.lines ?? [])
    .reduce((sum, { characters }) => sum + characters.length, 0);

  expect(kept).toBeLessThan(4 * text.length);
  expect(rowsOf(document, true).filter((row) => row.text.length > 8000)).toHaveLength(20);
});

test.each(["a\u0001", "a\u200B", "\u001B[31ma", "a\r"])(
  "the first HTML of 50 files full of %j holds a few whole lines of each, and the rest follows",
  async (unit) => {
    const line = `${unit.repeat(10)}.\n`;
    const document = new TextDocument({ text: line.repeat(100) }, 50);

    expect(document.first.blocks.map(({ source }) => source)).toEqual([line.repeat(4)]);
    expect(await document.wholeText()).toBe(line.repeat(100));
  },
);

test("tabs and Windows line ends keep nothing out of the first HTML", () => {
  expect(new TextDocument({ text: "\ta\r\n".repeat(1000) }, 50).first.status).toBe("whole");
});
