import { expect, test } from "vitest";
import { newSecret } from "@/lib/encryption/age";
import { keylessQuery } from "./keyless";

const LINK = "https://paste.example.com/aB3dE5gH7j";

test("no part of a secret is searched for, however far it has been typed", async () => {
  const secret = await newSecret();
  for (const start of ["#k=", "#L12&k=", "%23k%3D", ".py?view=source#k="]) {
    for (let length = 0; length <= secret.length; length++)
      expect(keylessQuery(`see (${LINK}${start}${secret.slice(0, length)})`)).toBe(
        "see aB3dE5gH7j",
      );
  }
  expect(keylessQuery(`aB3dE5gH7j#k=${secret}`)).toBe("aB3dE5gH7j");
});

test("other words are searched for as they are", () => {
  for (const words of [`${LINK}#L12`, '"for  k=1"', "#k=3", "a/b?n=2&k=3"])
    expect(keylessQuery(words)).toBe(words);
});
