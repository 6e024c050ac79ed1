import { expect, test } from "vitest";
import { keyInLink } from "./key-in-link";

test.each([
  " aB3dE5gH7j\n",
  "aB3dE5gH7j.py",
  "https://paste12345.com/aB3dE5gH7j.py#L3",
  "paste12345.com/aB3dE5gH7j?wrap",
  "http://localhost:3000/raw/aB3dE5gH7j/Notes12345.txt",
  "/api/v1/pastes/aB3dE5gH7j",
])("%j holds the key", (link) => expect(keyInLink(link)).toBe("aB3dE5gH7j"));

test.each(["", "https://paste12345.com/", "../users"])("%j holds none", (link) =>
  expect(keyInLink(link)).toBeUndefined(),
);
