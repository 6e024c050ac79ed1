import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("domains are read as people type them", () => {
  const SIGN_UP_DOMAINS = " @Example.COM, Bücher.example;\texample.org. ,\r\n";
  expect(readSettings({ SIGN_UP_DOMAINS }).SIGN_UP_DOMAINS).toEqual([
    "example.com",
    "xn--bcher-kva.example",
    "example.org",
  ]);
});

test.each([
  ["SIGN_UP_DOMAINS", "*.example.com"],
  ["SIGN_UP_DOMAINS", ".example.com"],
  ["SIGN_UP_DOMAINS", "name@example.com"],
  ["SIGN_UP_DOMAINS", "https://example.com"],
  ["SIGN_UP_DOMAINS", "example.com/staff"],
  ["SIGN_UP_DOMAINS", " , "],
  ["DEFAULT_PLAN", "admin"],
  ["PASSWORDS", "off"],
])("%s=%s stops the start", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name}:`);
});
