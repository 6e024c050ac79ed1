import { expect, test } from "vitest";
import { mendedLink } from "./mended-link";

const SECRET = `1${"Q".repeat(58)}`;

test.each([
  ["/p", "/p#k=S"],
  ["/p#L3", "/p#L3&k=S"],
  ["/p#k=S).", "/p#k=S"],
  ["/p#K=s", "/p#k=S"],
  ["/p#k=S#L3", "/p#L3&k=S"],
  ["/p#k=S&L3-L5.", "/p#L3-L5.&k=S"],
  ["/p#L1&k=S#L3", "/p#L3&k=S"],
  ["/p#L3&amp;k=S", "/p#L3&k=S"],
  ["/p#L3%26k%3DS", "/p#L3&k=S"],
  ["/p#L3&v=m5&k=S&find=a%26k%3Db%23c", "/p#L3&k=S&v=m5&find=a%26k%3Db%23c"],
  ["/p%23k=S", "/p#k=S"],
  ["/p.py%23L3%26k%3DS", "/p.py#L3&k=S"],
  ["/p?view=source%23k=S#L3", "/p?view=source#L3&k=S"],
])("%s becomes %s", (link, mended) => {
  const filled = (text: string): string =>
    text.replace("S", SECRET).replace(/=s$/, `=${SECRET.toLowerCase()}`);
  expect(mendedLink(filled(link), SECRET)).toBe(filled(mended));
  expect(mendedLink(filled(mended), SECRET)).toBe(filled(mended));
});

test("a link is mended after any number of escaped #", () => {
  const address = `/p${"%23".repeat(300_000)}`;
  expect(mendedLink(`${address}%23k=${SECRET}`, SECRET)).toBe(`${address}#k=${SECRET}`);
});
