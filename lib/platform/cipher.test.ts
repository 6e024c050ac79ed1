import { expect, test } from "vitest";
import { seal, unseal } from "./cipher";

const key = Buffer.alloc(32, 1);
const sealed = seal(Buffer.from("text"), key, "here");

test("what is sealed opens only with its key, in its place", () => {
  expect(unseal(sealed, key, "here").toString()).toBe("text");
  expect(() => unseal(sealed, Buffer.alloc(32, 2), "here")).toThrow(/authenticate/);
  expect(() => unseal(sealed, key, "there")).toThrow(/authenticate/);
});

test("a change to any byte is noticed", () => {
  for (const [index, byte] of sealed.entries()) {
    expect(() => unseal(sealed.with(index, byte ^ 1), key, "here")).toThrow(/authenticate|format/);
  }
});
