import { expect, test } from "vitest";
import { cleanTag, objectionTo, tagsIn } from "./tags";

test.each([
  ["prod, db", ["prod", "db"]],
  ["  prod db,,\tPROD;\r\n", ["prod", "db"]],
  ["#prod ##db # c# c++ .net ci/cd", ["prod", "db", "c#", "c++", ".net", "ci/cd"]],
  ["Cafe\u0301 CAFÉ cafe", ["café", "cafe"]],
  ["本番，障害、＃ＤＢ\u3000ﾊﾞｽ パス", ["本番", "障害", "db", "バス", "パス"]],
  ["خطا، می\u200Cشود", ["خطا", "می\u200Cشود"]],
  ["İzmir izmir ΟΔΟΣ οδος", ["izmir", "οδος"]],
  ["\uFEFFpr\u200Bod\u00A0\u202Edb\0x \u200D \u3164", ["prod", "db", "x"]],
  ["❤️ 👩‍💻", ["❤️", "👩‍💻"]],
  ["\u001B[32mmain\u001B[0m", ["main"]],
  [" , # ", []],
])("%j is the tags %j", (line, tags) => {
  expect(tagsIn(line)).toEqual(tags);
});

test("a tag that is given by itself stays one tag", () => {
  expect(cleanTag(" # Needs  Review\n")).toBe("needs-review");
});

test("whatever is stored is found under its own spelling, and comes through a form unchanged", () => {
  const line = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code))
    .map((character) => `${character} I${character}\u0301`)
    .join(" ");
  const tags = tagsIn(line);

  expect(tags.filter((tag) => cleanTag(tag) !== tag || objectionTo([tag]))).toEqual([]);
  expect(tagsIn(tags.join(", ")).join()).toBe(tags.join());
});

test("an objection names its cause", () => {
  const numbers = (length) => Array.from({ length }, (_, index) => String(index));

  expect(objectionTo([...numbers(19), "😀".repeat(50)])).toBeUndefined();
  expect(objectionTo(numbers(21))).toContain("up to 20 tags, and this would give it 21");
  expect(objectionTo(["x".repeat(51)])).toContain("longer than 50 characters");
  expect(objectionTo(["a,b"])).toContain("“a,b” holds a comma");
});
