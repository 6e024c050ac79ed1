import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Excerpt, excerptOf } from "./excerpt";
import { nearbyLines } from "./line-span";

const SEEDED = { seed: 17, numRuns: 60 };

const ENCODERS = {
  "utf-8": (text: string) => Buffer.from(text),
  "utf-16le": (text: string) => Buffer.from(text, "utf16le"),
  "utf-16be": (text: string) => Buffer.from(text, "utf16le").swap16(),
};

const fileOf = (text: string, charset = "utf-8", name = "a.log") => ({
  name,
  charset,
  bytes: ENCODERS[charset](text),
});

const printed = (files: ReturnType<typeof fileOf>[], excerpt: Excerpt): string =>
  Buffer.from(excerptOf(files, excerpt, Infinity)!.bytes).toString();

const textsOf = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { size: "medium" }).map((each) => each.join(""));

test("lines and tails are exact, and no byte of another character ends a line", () => {
  // In UTF-16, each of these characters has a byte of a line feed.
  const texts = textsOf("\n", "\r\n", "\r", "a", "\u0a00", "\u0100", "上", "x".repeat(9000));
  const charsets = fc.constantFrom(...Object.keys(ENCODERS));
  const counts = fc.integer({ min: 1, max: 20 });
  fc.assert(
    fc.property(texts, charsets, counts, counts, (text, charset, first, count) => {
      const file = fileOf(text, charset);
      const lines = text.split(/(?<=\n)/);
      for (const [choice, wanted] of [
        [{ kind: "lines", first, last: first + count - 1 }, lines.slice(first - 1).slice(0, count)],
        [{ kind: "lines", first, last: Infinity }, lines.slice(first - 1)],
        [{ kind: "tail", count }, lines.slice(-count)],
      ] as const) {
        const { bytes } = fileOf(wanted.join(""), charset);
        expect(bytes.equals(excerptOf([file], choice, Infinity)!.bytes)).toBe(true);
        expect(bytes.equals(nearbyLines(file, choice) ?? bytes)).toBe(true);
      }
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

test("the ends of a large file are near, and its middle is not", () => {
  const file = fileOf("line\n".repeat(100_000));
  expect(nearbyLines(file, { kind: "tail", count: 50 })).toHaveLength(250);
  expect(nearbyLines(file, { kind: "lines", first: 10, last: 20 })).toHaveLength(55);
  expect(nearbyLines(file, { kind: "lines", first: 50_000, last: 50_001 })).toBeUndefined();
});

test("grep prints what the real one does", () => {
  const texts = textsOf("\n", "\n", "\n", "\r\n", "A.b", "a.B", "axb", "-".repeat(5000));
  const contexts = fc.option(fc.nat(3), { nil: undefined });
  fc.assert(
    fc.property(texts, contexts, (input, context) => {
      // Greps differ on whether a context of 0 has separators.
      fc.pre(context !== 0);
      const flags = context ? [`-C${context}`] : [];
      const real = spawnSync("grep", ["-inF", ...flags, "a.b"], { input, encoding: "utf8" });
      expect(printed([fileOf(input)], { kind: "grep", text: "a.b", context })).toBe(real.stdout);
    }),
    SEEDED,
  );
});

test.each([
  ["ОШИБКА", "ошибка"],
  ["οδος", "ΟΔΟΣΤΡΩΜΑ"],
  ["istanbul", "İSTANBUL"],
  ["café", "CAFE\u0301"],
  ["cafe\u0301", "CAFÉ"],
  ["error: no", "\x1b[31merror\x1b[0m: no such file"],
])("grep finds %s in %j", (text, line) => {
  const file = fileOf(`cafe\n${line}`, "utf-16be");
  expect(printed([file], { kind: "grep", text })).toBe(`2:${line}\n`);
});

test("an excerpt that outgrows its room is given up", () => {
  const grep = { kind: "grep", text: "a" } as const;
  expect(excerptOf([fileOf("a\na\n")], grep, 8)?.bytes).toHaveLength(8);
  expect(excerptOf([fileOf("a\na\n")], grep, 7)).toBeUndefined();
});

test("long failures in many files still take at most 200 lines", () => {
  const frames = '  File "app.py", line 3, in run\n    run()\n'.repeat(150);
  const files = Array.from("abcdefg", (name) =>
    fileOf(`Traceback (most recent call last):\n${frames}KeyError: '${name}'\n`, "utf-8", name),
  );
  const text = printed(files, { kind: "errors" });
  expect(text.match(/^==> \w <==$/gm)).toHaveLength(5);
  expect(text.match(/^302:KeyError/gm)).toHaveLength(5);
  expect(text.match(/\n/g)!.length).toBeLessThanOrEqual(200);
});
