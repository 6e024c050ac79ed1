import { expect, test } from "vitest";
import { excerptsOf } from "./excerpts";

const file = (text) => ({ name: null, bytes: Buffer.from(text), charset: "utf-8" });

test("a short file is shown whole", () => {
  expect(excerptsOf([file("a\n\nb\n")], [])).toMatchObject([
    { whole: true, lines: [{ text: "a" }, { text: "" }, { text: "b" }] },
  ]);
});

test("a line in the evidence is shown with its neighbours, in its own file only", () => {
  const long = file("text\n".repeat(5000));
  const [first, second] = excerptsOf([long, long], ["File 2, line 4000: 1 card"]);

  expect(first.lines).toHaveLength(150);
  expect(second.lines.slice(150).map(({ number }) => number)).toEqual([
    3998, 3999, 4000, 4001, 4002,
  ]);
  expect(second.lines.filter(({ cited }) => cited)).toMatchObject([{ number: 4000 }]);
});

test.each(["x", "\n", "word\n"])("ten megabytes of %j give a small excerpt", (unit) => {
  const [excerpt] = excerptsOf([file(unit.repeat(1e7 / unit.length))], ["File 1, line 1: a word"]);
  expect(excerpt.whole).toBe(false);
  expect(JSON.stringify(excerpt).length).toBeLessThan(50_000);
});
