import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readLogoFile } from "./logo-file";
import { readSettings } from "./settings";

const folder = mkdtempSync(join(tmpdir(), "offcut-logo-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content: string | Buffer) {
  writeFileSync(join(folder, "logo"), content);
  return readLogoFile(join(folder, "logo"));
}

test.each([
  ["SITE_NAME", "Two\r\nlines"],
  ["SITE_NAME", "  "],
  ["SITE_NAME", "x".repeat(61)],
  ["SITE_LOGO", "http://example.com/logo.png"],
  ["SITE_LOGO", "//example.com/logo.png"],
  ["SITE_LOGO", "https://*.example.com/logo.png"],
  ["SITE_LOGO", "https://example.com/images/?logo"],
  ["SITE_LOGO", "https://user:secret@example.com/logo.png"],
  ["SITE_LOGO", "data:image/png;base64,AAAA"],
  ["TERMS_URL", "javascript:alert(1)"],
  ["TERMS_URL", "example.com/terms"],
])("%s cannot be %j", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name}: must `);
});

test("a logo's type and shape come from its content", async () => {
  const preamble = `\uFEFF<?xml version="1.0"?>\n<!--${"x".repeat(2000)}-->\n<!DOCTYPE svg [<!ENTITY a "b">]>`;
  expect(await read(`${preamble}\n<svg\nviewBox="0 0 120 40"/>`)).toMatchObject({
    mimeType: "image/svg+xml",
    ratio: 3,
  });
  expect(await read('<svg xmlns="http://www.w3.org/2000/svg"/>')).toMatchObject({ ratio: 1 });
  const gif = Buffer.from("GIF89a\x40\0\x20\0\0\0\0;", "latin1");
  expect(await read(gif)).toMatchObject({ mimeType: "image/gif", ratio: 2 });
});

test("any other file is refused, so that a slip of the path publishes nothing", async () => {
  await expect(read("SECRET_KEY=hush")).rejects.toThrow("must be an SVG");
  await expect(read("")).rejects.toThrow("must be an SVG");
  await expect(read(Buffer.alloc(600_000))).rejects.toThrow("at most 512 KB");
  await expect(readLogoFile(folder)).rejects.toThrow("must be a file");
});
