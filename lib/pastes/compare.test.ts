import { applyPatch } from "diff";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { compareFiles } from "./compare";

// A comparison gives up after a time, which a busy machine must not reach here.
vi.useFakeTimers({ toFake: ["Date"] });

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
    [file("a", "x\n".repeat(60_000)), file("b", "new\n")],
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
      oldStart: 149_998,
      oldLines: 6,
      newStart: 149_998,
      newLines: 7,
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

test("edits that are far apart in a large log are shown, each with its numbers", async () => {
  const lines = Array.from({ length: 200_000 }, (_, index) => `line ${index + 1} of the log\n`);
  const edited = lines.toSpliced(199_000, 1).toSpliced(100_000, 1, "b\n").toSpliced(10, 0, "a\n");
  const [change] = await compareFiles([file("a", lines.join(""))], [file("a", edited.join(""))]);
  expect(change.hunks).toMatchObject([
    { oldStart: 8, newStart: 8, lines: expect.arrayContaining(["+a"]) },
    { oldStart: 99_998, newStart: 99_999, lines: expect.arrayContaining(["+b"]) },
    { oldStart: 198_998, newStart: 198_999, oldLines: 7, newLines: 6 },
  ]);
});

test("the hunks of a long text that repeats itself still apply", async () => {
  const edit = fc.tuple(fc.nat(3000), fc.nat(3), fc.constantFrom("", "new\n", "1 again\n"));
  const cases = fc.tuple(fc.constantFrom(1, 7, 5000), fc.array(edit, { maxLength: 4 }));
  const property = fc.asyncProperty(cases, async ([period, edits]) => {
    const lines = Array.from({ length: 3000 }, (_, index) => `${index % period} again\n`);
    const edited = edits.reduce((all, each) => all.toSpliced(...each), lines);
    const [old, now] = [lines.join(""), edited.join("")];
    const [change] = await compareFiles([file("a", old)], [file("a", now)]);
    expect(applyPatch(old, { hunks: change?.hunks ?? [] })).toBe(now);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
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
