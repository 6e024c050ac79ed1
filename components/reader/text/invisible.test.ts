import { expect, test } from "vitest";
import { invisibleLabel, invisibleStretches } from "./invisible";

test.each([
  ["admin\u202E \u2066x", ["U+202E", "U+2066"]],
  ["pass\u200B\u200Bword\0", ["U+200B +1", "U+0000"]],
  ["a\u200Db\u{E0041}", ["U+200D", "U+E0041"]],
  ["\ttabs, é, 👨‍👩‍👧, ❤️, 1️⃣, می‌خواهم\n", []],
])("marks in %j", (text, labels) => {
  const marked = invisibleStretches(text).map(({ start, end }) =>
    invisibleLabel(text.slice(start, end)),
  );
  expect(marked).toEqual(labels);
});
