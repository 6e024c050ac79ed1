import { expect, test } from "vitest";
import { NO_QUERY, type Query } from "@/components/reader/find/query";
import { outcomeOf, type Replaced } from "./matches";

function replaced(text: string, query: Partial<Query>, by: string, at?: number): string {
  const job = { text, query: { ...NO_QUERY, ...query }, replace: { by, at } };
  const { from, to, insert } = outcomeOf(job) as Replaced;
  return text.slice(0, from) + insert + text.slice(to);
}

test.each<[string, Partial<Query>, string, string]>([
  ["a.b axb", { text: "a.b" }, String.raw`$&\n`, String.raw`$&\n axb`],
  ["Été été", { text: "été", matchCase: true }, "", "Été "],
  ["né née", { text: "né", wholeWord: true }, "x", "x née"],
  ["a\nb", { text: "^", regex: true }, "# ", "# a\n# b"],
  ["a=1\nb=2", { text: "=.*", regex: true }, "", "a\nb"],
  ["a,b\n\nc", { text: String.raw`,|\n\n`, regex: true }, String.raw`\n`, "a\nb\nc"],
  ["abc", { text: "x" }, "y", "abc"],
])("in %j, replacing all of %j with %j gives %j", (text, query, by, result) => {
  expect(replaced(text, query, by)).toBe(result);
});

test("one match is replaced with what stands around it in view", () => {
  const query = { text: String.raw`(?<==)(\d)`, regex: true };

  expect(replaced("a=1 b=2 c=3", query, "[$1]", 6)).toBe("a=1 b=[2] c=3");
  expect(replaced("a=1 b=2 c=3", query, "[$1]", 5)).toBe("a=1 b=2 c=3");
});
