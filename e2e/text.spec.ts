import fc from "fast-check";
import { reader } from "./support/pages";
import { utf16 } from "./support/samples";
import { expect, test } from "./support/test";

const shownUnchanged = {
  "a leading empty line": "\nx = 1",
  indentation: "  a\n  b",
  "accents and emoji": "ø\nhello 🚲 there",
  "escapes of other languages": "#include <stdio.h>\n&amp;\na%20b\nC:\\temp",
  markup: '</code></pre><script>document.body.remove()</script><img src="x">',
};
for (const [name, text] of Object.entries(shownUnchanged)) {
  test(`the page and the raw view keep ${name}`, async ({ guest, page }) => {
    const paste = await guest.upload(text);

    await page.goto(`/${paste.key}`);

    expect(await reader(page).texts()).toEqual([text]);
    expect(await guest.raw(paste)).toServe(text);
  });
}

test("CRLF stays in the raw view, and is one line break on the page", async ({ guest, page }) => {
  const paste = await guest.upload("a\r\nb");

  await page.goto(`/${paste.key}`);

  expect((await reader(page).texts())[0]?.split(/\r?\n/)).toEqual(["a", "b"]);
  expect(await guest.raw(paste)).toServe("a\r\nb");
});

test("a title is shown as it was written", async ({ guest, page }) => {
  const title = "ø <b>🚲</b> &amp;";
  const { key } = await guest.upload("x", `?title=${encodeURIComponent(title)}`);

  await page.goto(`/${key}`);

  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  expect(await page.title()).toContain(title);
});

const sentence = "Le café coûte 3 € à Besançon, où l’été est déjà très agréable.";
const encodings = {
  "utf-8": Buffer.from(`\uFEFF${sentence}`),
  "utf-16le": utf16(sentence),
  "utf-16be": utf16(sentence).swap16(),
  "windows-1252": Buffer.from(sentence.replace("€", "\x80").replace("’", "\x92"), "latin1"),
};
for (const [charset, bytes] of Object.entries(encodings)) {
  test(`a file in ${charset} reads the same, and its bytes are labelled`, async ({
    guest,
    page,
  }) => {
    const paste = await guest.upload(bytes);

    await page.goto(`/${paste.key}`);
    const raw = await guest.raw(paste);

    expect(await reader(page).texts()).toEqual([sentence]);
    expect(raw).toServe(bytes);
    expect(raw.headers["content-type"]?.toLowerCase()).toBe(`text/plain; charset=${charset}`);
  });
}

test("control characters and a format's first letters do not make text binary", async ({
  site,
}) => {
  const texts = [
    "error: unexpected byte \0 at offset 12\n",
    "$ make\x07\x07\nworking |\b/\b-\b\\\b\x1b[32mdone\x1b[0m\r\n",
    ...["BM", "MZ", "GIF89a", "PK", "ID3", "RIFF", "%PDF", "BZh"].map(
      (start) => `${start} is how my notes begin\n`,
    ),
  ];
  for (const text of texts) {
    const guest = site.visitor();
    const paste = await guest.upload(text);
    expect(await guest.raw(paste)).toServe(text);
    expect(await guest.get(`/${paste.key}`)).toHaveStatus(200);
  }
});

test("a NUL in a title or a file name is no server error @services", async ({ guest }) => {
  const replies = [
    await guest.tryCreate({ content: "x", title: "a\0b" }),
    await guest.tryCreate({ files: [{ name: "a\0b.txt", content: "x" }] }),
    await guest.tryUpload("x", "?title=a%00b"),
  ];

  for (const reply of replies) expect([201, 400]).toContain(reply.status);
});

const anyText = fc.string({
  unit: fc.oneof(
    { arbitrary: fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }), weight: 2 },
    { arbitrary: fc.constantFrom(...'\r\n\t "\\%+&=<\uFEFF\u2028'.split(""), "\r\n"), weight: 1 },
  ),
  minLength: 1,
  size: "medium",
});

test("any text comes back unchanged, sent as JSON or uploaded @services", async ({ site }) => {
  const roundTrips = fc.asyncProperty(anyText, async (text) => {
    const guest = site.visitor();
    const sent = await guest.create({ content: text });
    expect(await guest.raw(sent)).toServe(text);
    expect(await guest.raw(await guest.upload(text))).toServe(text);
  });

  await fc.assert(roundTrips, { seed: 20_260_101, numRuns: 60 });
});
