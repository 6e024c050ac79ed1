import { expect, test } from "vitest";
import { newUserCode, userCodeIn } from "./user-code";

test.each([
  "bcdfghjk",
  " BCDF GHJK\n",
  "bcdf–ghjk.",
  "“BCDF-GHJK”",
  "ＢＣＤＦーＧＨＪＫ",
  "\uFEFFBCDF\u00A0\u200BGHJK",
])("%j is the code", (typed) => expect(userCodeIn(typed)).toBe("BCDF-GHJK"));

test.each(["", "BCDF-GHJ", "BCDF-GHJKL", "BCDF-GHJ0", "BCDF-AGHJK"])("%j is no code", (typed) =>
  expect(userCodeIn(typed)).toBeUndefined(),
);

test("a new code is written as it is read", () => {
  const code = newUserCode();
  expect(userCodeIn(code)).toBe(code);
});
