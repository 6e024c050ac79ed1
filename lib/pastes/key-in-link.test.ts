import { expect, test } from "vitest";
import { keyInLink } from "./key-in-link";

test.each([
  " aB3dE5gH7j\n",
  "aB3dE5gH7j.py",
  "https://paste12345.com/aB3dE5gH7j.py#L3",
  "paste12345.com/aB3dE5gH7j?wrap",
  "http://localhost:3000/raw/aB3dE5gH7j/Notes12345.txt",
  "/api/v1/pastes/aB3dE5gH7j",
  "https://paste12345.com/raw.php?x=1&i=aB3dE5gH7j#top",
  "/raw.php?i=aB3dE5gH7j",
  "https://paste12345.com/aB3dE5gH7j).",
  "aB3dE5gH7j,",
])("%j holds the key", (link) => expect(keyInLink(link)).toBe("aB3dE5gH7j"));

test.each([
  "s/aB3dE5gH7j",
  "https://paste12345.com/s/aB3dE5gH7j+",
  "paste12345.com/s/aB3dE5gH7j%2B?from=mail",
  "/s/aB3dE5gH7j/",
  "/s/aB3dE5gH7j%22,",
  "/api/v1/links/aB3dE5gH7j/stats",
])("%j is a short link, though its alias reads like a key", (link) =>
  expect(keyInLink(link)).toBe("s/aB3dE5gH7j"),
);

test.each([
  "",
  "https://paste12345.com/",
  "../users",
  "/s/aB3dE5gH7j.py",
  "/s/café",
  "/aB3dE5gH7jk",
  "/raw.php",
])("%j holds none", (link) => expect(keyInLink(link)).toBeUndefined());

test("a host of many dots is passed over, and is no key by itself", () => {
  const host = "a.:".repeat(5000);
  expect(keyInLink(`${host}/aB3dE5gH7j`)).toBe("aB3dE5gH7j");
  expect(keyInLink(host)).toBeUndefined();
});
