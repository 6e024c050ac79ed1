import { createHash } from "node:crypto";
import { buffer, text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpackBytes, unpackRest } from "@/components/reader/text/unpack";
import { pasteViewOf } from "./paste-view";

function viewOfLocked(bytes, charset = "utf-8") {
  const file = { name: null, charset, bytes, size: bytes.length, gzipped: gzipSync(bytes) };
  return pasteViewOf({ gate: { locked: true }, gated: true, createdAt: new Date(), files: [file] })
    .files[0];
}

const noise = createHash("shake256", { outputLength: 200_000 }).digest("base64");

test.each([
  ["markup", "<&>\n".repeat(100_000), "utf-8"],
  ["one line of emoji", `a${"🚲".repeat(100_000)}`, "utf-8"],
  ["noise", noise, "utf-8"],
  ["UTF-16", "é🚲\r\n".repeat(50_000), "utf-16le"],
])("a long, locked file of %s comes as its start, and packed", async (_name, content, charset) => {
  const bytes = Buffer.from(content, charset);
  const view = viewOfLocked(bytes, charset);

  expect(view.text.length).toBeLessThanOrEqual(64 * 1024);
  expect(view.text + (await text(unpackRest(view)))).toBe(content);
  expect((await buffer(unpackBytes(view.packed))).equals(bytes)).toBe(true);
});

test("that start ends with a line", () => {
  expect(viewOfLocked(Buffer.from("a line\n".repeat(10_000))).text).toMatch(/line\n$/);
});

test("a short file is packed only if its text would not give back its bytes", () => {
  expect(viewOfLocked(Buffer.from("é")).packed).toBeUndefined();
  expect(viewOfLocked(Buffer.from("\uFEFFé"))).toMatchObject({
    text: "é",
    whole: true,
    packed: expect.any(String),
  });
});
