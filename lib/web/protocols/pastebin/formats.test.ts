import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/text/languages";
import { formatOfLanguage, languageOfFormat } from "./formats";

test("every language comes back from the format that it is listed under", () => {
  for (const { id } of LANGUAGES) expect(languageOfFormat(formatOfLanguage(id))).toBe(id);
});

test.each([
  ["bash", "shellscript"],
  ["HTML4Strict", "html"],
  ["mysql", "sql"],
  ["csharp", "csharp"],
  ["6502acme", "text"],
  ["constructor", "text"],
])("the format %s is the language %s", (format, language) => {
  expect(languageOfFormat(format)).toBe(language);
});
