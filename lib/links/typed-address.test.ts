import { expect, test } from "vitest";
import { withHttps } from "./typed-address";

test.each(["example.com", " example.com/x\n", "www.example.com:8080?a=b@c", "bücher.example#top"])(
  "%j gets its https://",
  (typed) => expect(withHttps(typed)).toBe(`https://${typed.trim()}`),
);

test.each(["http://example.com", "mailto:a@example.com", "a.b@example.com", "hello", "/a.b", ""])(
  "%j is left for the rule to judge",
  (typed) => expect(withHttps(typed)).toBe(typed),
);
