import { expect, test } from "vitest";
import { newSecret } from "./age";
import { secretIn, splitAtSecret, withoutSecret } from "./link";

const secret = await newSecret();
const PAGE = "https://paste.example/aB3dE5gH7j";

test.each([
  [`${PAGE}#k=${secret}`, PAGE],
  [`${PAGE}#L12&k=${secret}`, `${PAGE}#L12`],
  [`${PAGE}#k=${secret}&find=x`, `${PAGE}#find=x`],
  [`${PAGE}#L1&amp;k=${secret}&amp;find=x`, `${PAGE}#L1&amp;find=x`],
  [`${PAGE}%23k%3D${secret}`, PAGE],
  [`${PAGE}%2523k%253d${secret.toLowerCase()}`, PAGE],
  [`${PAGE}#k=${secret.slice(0, 40)}`, PAGE],
  [`${PAGE}#k=${secret.slice(1, 30)}o${secret.slice(31)}`, PAGE],
  [`${PAGE}#k=${secret}&k=${secret}&find=x`, `${PAGE}#find=x`],
  [`${PAGE}#k=3&k=${secret}&find=x`, `${PAGE}#k=3&find=x`],
  [`See (${PAGE}#k=${secret}), or\n/s/abc#k=${secret}.`, `See (${PAGE}), or\n/s/abc.`],
])("a secret is taken out of a text: case %#", (text, clean) => {
  expect(withoutSecret(text)).toBe(clean);
});

test.each([
  "https://intranet.example/results.aspx#k=holiday",
  "https://example.com/#k=1234567890123456789012345678901234567890",
  `https://example.com/#k=1${"f3a9".repeat(16)}`,
  "https://example.com/#a=1&k=1aZkQpLmXcVrTyUwEsDfGhJkzxcvNM",
  "https://shop.example/s?in=all&k=1x7r2m9qz4w8e5t3y6u0p2s4d8f#top",
])("another site's setting stays: %s", (link) => {
  expect(withoutSecret(link)).toBe(link);
  expect(splitAtSecret(link)).toEqual({ address: link, fragment: "" });
});

test.each([
  [`${PAGE}#k=${secret}`, `#k=${secret}`],
  [`${PAGE}#L12&k=${secret}&find=x`, `#L12&find=x&k=${secret}`],
  [`${PAGE}#k=${secret}&k=${secret}`, `#k=${secret}`],
  [`${PAGE}%23k=${secret}`, `#k=${secret}`],
])("the whole fragment stays with its secret: case %#", (link, fragment) => {
  expect(splitAtSecret(link)).toEqual({ address: PAGE, fragment });
});

test("the first setting is the secret, whatever is searched for after it", () => {
  expect(secretIn(`${PAGE}#k=${secret}&find=a%26k%3Db`)).toBe(secret);
});

test("a secret is found after any number of escaped #", () => {
  expect(secretIn(`${PAGE}${"%23".repeat(300_000)}k=${secret}`)).toBe(secret);
});
