import fc from "fast-check";
import { expect, test } from "vitest";
import { formatJson } from "./format-json";

function isJson(text: string) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

test("lays any value out as JSON.stringify does", async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue({ stringUnit: "binary" }), async (value) => {
      expect(await formatJson(JSON.stringify(value))).toBe(JSON.stringify(value, null, 2));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("accepts exactly what JSON.parse accepts", async () => {
  const token = fc.constantFrom(...'{}[],:"\\ \n01-.e'.split(""), '"a"', '"a":', "null", "[]");
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: token, maxLength: 6 }), async (text) => {
      expect((await formatJson(text)) !== undefined).toBe(isJson(text));
    }),
    { seed: 1, numRuns: 20_000, examples: [["[1,]"], ['{"a":1,}'], ['{"a"}'], ["[1}"], ["1,2"]] },
  );
});

test("leaves big numbers, repeated keys and escapes as they were written", async () => {
  expect(await formatJson(String.raw`{"a":12345678901234567890,"a":1.0E+2,"\u00e9":"\/"}`)).toBe(
    String.raw`{
  "a": 12345678901234567890,
  "a": 1.0E+2,
  "\u00e9": "\/"
}`,
  );
});

test.each([
  ["deep", "[".repeat(500_000) + "]".repeat(500_000)],
  ["deep and wide", `${"[".repeat(39)}${"1,".repeat(500_000)}1${"]".repeat(39)}`],
  ["one string", `"${"\\n".repeat(500_000)}"`],
])("a %s text stays in proportion, and lets other work run", async (_, text) => {
  let interrupted = false;
  setTimeout(() => (interrupted = true));

  const formatted = (await formatJson(text)) ?? "";

  expect(formatted.replace(/\s/g, "") === text).toBe(true);
  expect(formatted.length).toBeLessThan(7 * text.length);
  expect(interrupted).toBe(true);
});
