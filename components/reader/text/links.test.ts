import { expect, test } from "vitest";
import { linksIn } from "./links";

const found = (text, isCut = false) =>
  linksIn(text, isCut).map(({ start, end }) => text.slice(start, end));

test.each([
  ["See https://example.com/a?b=1&c=2#d.\n", ["https://example.com/a?b=1&c=2#d"]],
  ["(https://example.com/a), http://[::1]:80/b", ["https://example.com/a", "http://[::1]:80/b"]],
  ["[doc](https://example.com/Rust_(language)).", ["https://example.com/Rust_(language)"]],
  [String.raw`{"url":"https://example.com/a\n"}`, ["https://example.com/a"]],
  ["见https://example.com/文档，然后", ["https://example.com/文档"]],
  ["https://example.com/\u202Eexe.txt", ["https://example.com/"]],
  ["https://example.com/@name", ["https://example.com/@name"]],
  ["https://bank.example@evil.example/", []],
  ["https://example.com/users/${id} https://example.com/$REPO.git", []],
  ["javascript:alert(1) file:///etc/passwd https:// https://...", []],
])("the links in %j", (text, links) => {
  expect(found(text)).toEqual(links);
});

test("an address that a block's end may have cut is no link", () => {
  expect(found("https://example.com/a https://example.com/b", true)).toEqual([
    "https://example.com/a",
  ]);
});
