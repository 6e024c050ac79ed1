import fc from "fast-check";
import { expect, test } from "vitest";
import { compareFiles } from "./compare";

const file = (name, text) => ({ name, bytes: Buffer.from(text), charset: "utf-8" });

test("a change is found among many lines, whatever their ends", async () => {
  const [change] = await compareFiles(
    [file("a", `${"x\r\n".repeat(5000)}old\r\n`)],
    [file("a", `${"x\n".repeat(5000)}new\n`)],
  );
  expect(change.hunks).toMatchObject([{ lines: [" x", " x", " x", "-old", "+new"] }]);
});

test("a file of too many lines is not compared, and the next still is", async () => {
  const breaks = "\n".repeat(50_000);
  const changes = await compareFiles(
    [file("a", breaks), file("b", "old\n")],
    [file("a", `x${breaks}x`), file("b", "new\n")],
  );
  expect(changes).toMatchObject([{ hunks: "too_large" }, { hunks: [{ lines: ["-old", "+new"] }] }]);
});

test("one line added to a large log is shown, with its number", async () => {
  const lines = Array.from({ length: 200_000 }, (_, index) => `line ${index + 1} of the log\n`);
  const [change] = await compareFiles(
    [file("ci.log", lines.join(""))],
    [file("ci.log", lines.toSpliced(150_000, 0, "new\n").join(""))],
  );
  const context = (numbers) => numbers.map((number) => ` line ${number} of the log`);
  expect(change.hunks).toEqual([
    {
      newStart: 149_998,
      lines: [
        ...context([149_998, 149_999, 150_000]),
        "+new",
        ...context([150_001, 150_002, 150_003]),
      ],
    },
  ]);
});

test("the hunks, put at their line numbers, turn the old text into the new", async () => {
  const part = fc.array(fc.constantFrom("a\n", "b\n", "é\n", "è", "\n"), { maxLength: 12 });
  const parts = fc.tuple(part, part, part, part).map((all) => all.map((each) => each.join("")));
  const linesOf = (text) => text.match(/.*\n|.+/g)?.map((line) => line.replace("\n", "")) ?? [];

  const property = fc.asyncProperty(parts, async ([head, gone, come, tail]) => {
    const [old, now] = [head + gone + tail, head + come + tail];
    const [change] = await compareFiles([file("a", old)], [file("a", now)]);
    const patched = linesOf(old);
    for (const { newStart, lines } of change?.hunks ?? []) {
      const side = (mark) =>
        lines.filter((line) => [" ", mark].includes(line[0])).map((line) => line.slice(1));
      const removed = patched.splice(Math.max(0, newStart - 1), side("-").length, ...side("+"));
      expect(removed).toEqual(side("-"));
    }
    expect(patched).toEqual(linesOf(now));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("renamed files are followed by their text, whatever else came and went", async () => {
  const changes = await compareFiles(
    [file("a", "1\n2\n3\n4\n"), file("b", "same\n"), file("c", "gone\n")],
    [file("x", "new\n"), file("y", "same\n"), file("z", "1\n2\n3\n5\n")],
  );
  expect(changes).toMatchObject([
    { before: undefined, after: "x" },
    { before: "b", after: "y", hunks: [] },
    { before: "a", after: "z", hunks: [{ lines: [" 1", " 2", " 3", "-4", "+5"] }] },
    { before: "c", after: undefined },
  ]);
});
