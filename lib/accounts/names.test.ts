import { expect, test } from "vitest";
import { cleanName, holdsWebAddress, nameSchema } from "./names";

test.each([
  ["Zoë O’Neill-Ng"],
  ["山田 太郎"],
  ["علی\u200Cرضا"],
  ["श्रीमती शर्मा"],
  ["👩\u200D💻 Sam ❤\uFE0F"],
  ["@sam"],
  ["Sam @ Ops"],
])("the name %s is kept as it is", (name) => expect(cleanName(name)).toBe(name));

test.each([
  ["\u202Enimda\u202C", "nimda"],
  ["\uFEFF Sam\r\n\tLi\u00A0", "Sam Li"],
  ["S\u200Ba\u00ADm\u{E0041}\u200D", "Sam"],
  ["Sam\0\x1B[31m", "Sam [31m"],
  ["Zoe\u0308", "Zoë"],
  [`x${"\u0316".repeat(500)}`, `x${"\u0316".repeat(4)}`],
  ["🚲".repeat(5000), "🚲".repeat(60)],
])("%j is cleaned", (text, name) => expect(cleanName(text)).toBe(name));

test.each([
  [""],
  ["\u3164\u2800 \u200D\uFE0F"],
  ["sam@example.com"],
  ["Sam <sam@intranet>"],
  ["sam＠example.com"],
  ["sam @ example.com"],
  [`${"Sam ".repeat(14)}sam.li@example.com`],
])("%j is no name", (text) => expect(cleanName(text)).toBeNull());

test("a typed name that is too long is refused, not cut", () => {
  expect(nameSchema.parse("🚲".repeat(60))).toBe("🚲".repeat(60));
  expect(nameSchema.safeParse("x".repeat(61)).error?.message).toContain("up to 60 characters");
});

test("a web address is told from initials", () => {
  const addresses = [
    "See https://example.com/x",
    "EXAMPLE.ORG!",
    "ｅｘａｍｐｌｅ．ｎｅｔ",
    "192.0.2.1",
  ];
  expect(addresses.filter((name) => !holdsWebAddress(name))).toEqual([]);
  expect(["J.R.R. Li", "A. Li", "St.John", "sam.okafor", "v2.0"].filter(holdsWebAddress)).toEqual(
    [],
  );
});
