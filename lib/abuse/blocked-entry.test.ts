import { expect, test } from "vitest";
import { validate } from "@/lib/http/validate";
import { isFoundIn, nameOf, newEntryFields, normalizeEntry } from "./blocked-entry";

const domain = (value: string) => normalizeEntry({ kind: "domain", value });
const HASH = "ab".repeat(32);

test.each([
  ".example.com",
  "example.com.",
  "*.example.com",
  "*example.com",
  "@example.com",
  "www.example.com",
  "WWW2.Example.COM:8443",
  "https://www.example.com./a?b=c@d.org#e",
  "https://*.example.com/*",
  "https://name:pass@example.com/",
  "git+ssh://example.com/repo",
  "//example.com",
  "hxxps://example[.]com/login",
  "<https://example.com>",
  '"example.com",',
  "(example.com).",
  " exam\u200Bple.com\n",
  "ｅｘａｍｐｌｅ。com。",
  `https://example.com/${"a".repeat(1000)}`,
])("%j means example.com", (value) => {
  expect(validate(newEntryFields, { kind: "domain", value })).not.toHaveProperty("refused");
  expect(domain(value).value).toBe("example.com");
});

test.each([
  ["https://www.BÜCHER.de/", "see http://shop.bücher.de"],
  ["bücher.de", "xn--bcher-kva.de"],
  [".xn--e1afmkfd.xn--p1ai", "Пример.рф"],
  ["ΟΔΟΣ.gr", "http://ΟΔΟΣ.gr"],
  ["http://192.0.2.7:8080/x", "curl 192.0.2.7/y"],
])("%j finds %j", (value, text) => {
  expect(isFoundIn(text, domain(value))).toBe(true);
});

test.each(["www.gov.uk", "www.com", "www.github.io", "login.example.com"])(
  "%s is not widened",
  (value) => {
    expect(domain(value).value).toBe(value);
  },
);

test("an international domain is named in both spellings", () => {
  expect(nameOf(domain("Bücher.de"))).toBe("bücher.de (xn--bcher-kva.de)");
});

test.each([`sha256:${HASH}`, `${HASH.toUpperCase()}  bad.exe`])("%j is a hash", (value) => {
  expect(normalizeEntry({ kind: "hash", value }).value).toBe(HASH);
});

test.each([
  ["domain", ".com", /domain such as/],
  ["domain", "example.*", /domain such as/],
  ["domain", "ads.*.example.com", /domain such as/],
  ["domain", "example..com", /domain such as/],
  ["domain", "a.com/x b.com/y", /only one/],
  ["domain", "a.com,b.com", /only one/],
  ["domain", "http://[2001:db8::1]/", /domain such as/],
  ["domain", `${"a.".repeat(10)}com`, /domain such as/],
  ["domain", "spammer@example.com", /add it as a word/],
  ["word", "\u200B\u200B ", /2 characters/],
  ["word", "casino*", /no wildcard/],
  ["word", "a".repeat(301), /at most 300/],
  ["hash", "abc", /SHA-256/],
])("the %s %j is refused", (kind, value, why) => {
  expect(validate(newEntryFields, { kind, value })).toMatchObject({
    errors: [{ path: "value", message: expect.stringMatching(why) }],
  });
});
