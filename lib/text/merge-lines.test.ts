import { expect, test } from "vitest";
import { mergeLines } from "./merge-lines";

// Each letter is a line.
function merged(base, mine, theirs) {
  const { clashes, keeping } = mergeLines([...base], [...mine], [...theirs]);
  const [first, second] = ["mine", "theirs"].map((side) => keeping(side).replaceAll("\n", ""));
  return { clashes, mine: first, theirs: second };
}

test.each([
  ["far apart", "abcde", "Abcde", "abcdE", "AbcdE"],
  ["of neighbouring lines", "abc", "Abc", "ac", "Ac"],
  ["on both sides of a removal", "abc", "axbyc", "ac", "axyc"],
  ["that are the same", "abc", "aXcd", "aXc", "aXcd"],
  ["at both ends", "a", "xa", "ay", "xay"],
])("changes %s are both kept", (_, base, mine, theirs, both) => {
  expect(merged(base, mine, theirs)).toEqual({ clashes: [], mine: both, theirs: both });
  expect(merged(base, theirs, mine)).toEqual({ clashes: [], mine: both, theirs: both });
});

test.each([
  ["one line", "abcde", "aXcdE", "aYcDe", [2], "aXcDE", "aYcDE"],
  ["one place", "ab", "axb", "ayb", [2], "axb", "ayb"],
  ["the end", "ab", "abx", "aby", [2], "abx", "aby"],
  ["a removed block", "abcde", "abxcde", "ae", [2], "abxcde", "ae"],
  ["a line that I moved and they removed", "sabc", "abcs", "abc", [4], "abcs", "abc"],
])("changes to %s clash", (_, base, mine, theirs, clashes, keepingMine, keepingTheirs) => {
  expect(merged(base, mine, theirs)).toEqual({ clashes, mine: keepingMine, theirs: keepingTheirs });
});

test("whatever the edits, a line that they removed is back only if I chose mine", () => {
  let seed = 1;
  const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  const base = [..."abcdefgh"];
  function edited(added) {
    const lines = [...base];
    for (let step = below(4); step > 0; step--) {
      const taken = lines.splice(below(lines.length), below(3));
      lines.splice(below(lines.length + 1), 0, ...(below(2) ? taken : [added + step]));
    }
    return lines;
  }

  for (let round = 0; round < 2000; round++) {
    const [mine, theirs] = [edited("m"), edited("t")];
    const { clashes, keeping } = mergeLines(base, mine, theirs);
    const result = keeping("theirs").split("\n");
    expect(result.filter((line) => base.includes(line) && !theirs.includes(line))).toEqual([]);
    const added = [...theirs, ...(clashes.length === 0 ? mine : [])].filter((line) => line[1]);
    expect(result).toEqual(expect.arrayContaining(added));
    expect(mergeLines(base, mine, base).keeping("theirs")).toBe(mine.join("\n"));
  }
});
