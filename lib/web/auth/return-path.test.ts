import { expect, test, vi } from "vitest";
import { returnPath } from "./return-path";

test("a path on this site is kept", () => {
  expect(returnPath("/mine?q=a%20b#top")).toBe("/mine?q=a%20b#top");
});

test.each([
  undefined,
  "",
  "https://example.com/",
  "//example.com",
  "/\\example.com",
  "/\t/example.com",
  "/.//example.com",
  "javascript:void 0",
])("%j leads to My pastes", (wanted) => expect(returnPath(wanted)).toBe("/mine"));

test.each(["//", "/\\", "/\n\t/"])("the host after %j is never parsed", (start) => {
  using parse = vi.spyOn(URL, "parse");
  expect(returnPath(`${start}漢字.example`)).toBe("/mine");
  expect(parse).not.toHaveBeenCalled();
});
