import type { Page } from "@playwright/test";
import { apiMember } from "./support/api-member";
import { reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { png } from "./support/samples";
import { expect, test } from "./support/test";
import { asShell, uploadedPaste } from "./support/visitor";

/** The detector never guesses ISO-8859-15, and takes it for windows-1252. */
const PRICE = Buffer.from("Un caf\xe9 co\xfbte 3 \xa4\n", "latin1");
const [MISREAD, MEANT] = ["Un café coûte 3 ¤\n", "Un café coûte 3 €\n"];

const file = (name?: string, bytes = PRICE) => ({ name, content_base64: bytes.toString("base64") });
const menu = (page: Page, name = "Charset") => page.getByRole("combobox", { name });
const charsetsIn = ({ json }) => json.files.map(({ charset }) => charset);

test("every way in takes a charset", async ({ guest, site }) => {
  const typed = { ...asShell, "content-type": 'text/plain; charset="L9"' };
  const pastes = [
    await guest.upload(PRICE, "?charset=L9"),
    await guest.create({ files: [file()], charset: "L9" }),
    await guest.create({ files: [{ ...file(), charset: "L9" }], charset: "gbk" }),
    uploadedPaste(await guest.send("PUT", "/a.txt", typed, PRICE)),
    uploadedPaste(await guest.curl(["-F", "file=@-", "-F", "charset=L9", site.url], PRICE)),
  ];

  for (const paste of pastes) {
    expect((await guest.reveal(paste)).json.files).toMatchObject([
      { charset: "iso-8859-15", content: MEANT, content_base64: PRICE.toString("base64") },
    ]);
  }
});

test("each part of a form has its own charset, unless it is UTF-8", async ({ guest }) => {
  const form = new FormData();
  form.append("title", "Prices");
  form.append("file", new Blob([PRICE], { type: "text/plain;charset=l9" }), "a");
  form.append("file", new Blob([PRICE], { type: "text/plain;charset=unknown-8bit" }), "b");
  form.append("file", new Blob([MEANT], { type: "text/plain;charset=l9" }), "c");
  const sent = new Response(form);
  const headers = { ...asShell, ...Object.fromEntries(sent.headers) };

  const reply = await guest.send("POST", "/", headers, Buffer.from(await sent.arrayBuffer()));

  const details = await guest.details(uploadedPaste(reply));
  expect(charsetsIn(details)).toEqual(["iso-8859-15", "windows-1252", "utf-8"]);
});

test("an unknown charset is refused, and none makes an image text", async ({ guest }) => {
  expect(await guest.tryUpload(PRICE, "?charset=klingon")).toBeErrorLine(400, /charset/i);
  expect(await guest.tryCreate({ files: [file()], charset: "iso-2022-kr" })).toBeProblem(400);
  expect(await guest.tryUpload(png, "?charset=latin1")).toBeErrorLine(415, /PNG/i);
  expect(await guest.tryCreate({ files: [file("a", png)] })).toBeProblem(415);
});

test("a raw link labels the same bytes with the charset asked for", async ({ guest }) => {
  const { key } = await guest.create({ files: [file("a"), { name: "b", content: MEANT }] });
  const stored = await guest.raw({ key });

  const chosen = await guest.get(`/raw/${key}?charset=L9`, {
    "if-none-match": stored.headers.etag ?? "",
  });

  expect(chosen).toServe(PRICE);
  expect(chosen.headers["content-type"]).toBe("text/plain; charset=iso-8859-15");
  expect((await guest.raw({ key })).headers["content-type"]).toContain("windows-1252");
  expect((await guest.get(`/raw/${key}/b?charset=L9`)).headers["content-type"]).toContain("utf-8");
  expect((await guest.get(`/${key}?charset=L9`, asShell)).text.split(MEANT)).toHaveLength(3);
  expect((await guest.get(`/embed/${key}?charset=L9`)).text).not.toContain(MISREAD.trim());
});

test("a mistyped charset does not burn a paste", async ({ guest }) => {
  const paste = await guest.upload(PRICE, "?burn=1");

  expect(await guest.get(`/raw/${paste.key}?charset=l99`, asShell)).toBeErrorLine(400, /charset/i);
  expect(await guest.raw(paste, asShell)).toServe(PRICE);
});

test("an owner corrects a file's charset, and cached copies follow", async ({ guest, site }) => {
  const member = await apiMember(site);
  const paste = await member.create({ files: [file()] });
  const { etag = "" } = (await guest.raw(paste)).headers;

  expect(await member.edit(paste, { files: [{ ...file(), charset: "L9" }] })).toHaveStatus(200);

  const raw = await guest.raw(paste, { "if-none-match": etag });
  expect(raw).toServe(PRICE);
  expect(raw.headers["content-type"]).toContain("iso-8859-15");
});

test("an edit's charset spares UTF-8 files, and outlasts later edits", async ({ site }) => {
  const member = await apiMember(site);
  const files = [file("a"), { name: "b", content: MEANT }];
  const paste = await member.create({ files });

  expect(charsetsIn(await member.edit(paste, { charset: "L9" }))).toEqual(["iso-8859-15", "utf-8"]);
  expect(charsetsIn(await member.edit(paste, { files }))).toEqual(["iso-8859-15", "utf-8"]);
});

test("Share and Raw pass the reader's choice on", async ({ guest, page }) => {
  const { key } = await guest.upload(PRICE);
  await reader(page).open(`${key}?utm_source=chat`);
  await menu(page).selectOption("iso-8859-15");
  await page.waitForURL(/charset/);

  await actions(page).button("Share").click();
  await expect.poll(() => actions(page).clipboard()).toContain(`/${key}?charset=iso-8859-15`);
  await actions(page).choose("Raw");
  await expect(page.getByText(MEANT)).toBeVisible();
});

test("a link's charset holds through the gate", async ({ guest, page }) => {
  const { key } = await guest.upload(PRICE, "?burn=1");
  await reader(page).open(`${key}?charset=L9`);

  await reader(page).reveal.click();

  expect(await reader(page).texts()).toEqual([MEANT]);
});

test("a reader's choice holds for the whole file, Copy, Find and the link", async ({
  guest,
  page,
}) => {
  const middle = "a line of a long log\n".repeat(20_000);
  const { key } = await guest.upload(Buffer.concat([PRICE, Buffer.from(middle), PRICE]));
  await reader(page).open(key);

  await menu(page).selectOption("iso-8859-15");

  await expect(page).toHaveURL(`/${key}?charset=iso-8859-15`);
  await actions(page).button("Copy").click();
  await expect
    .poll(async () => (await actions(page).clipboard()) === MEANT + middle + MEANT)
    .toBe(true);
  await reader(page).open(`${key}?charset=iso-8859-15`);
  await reader(page).find("3 €");
  await expect(page.getByText("1 of 2")).toBeVisible();
});

test("on a phone, the menu stands below a lone file's language and size", async ({
  guest,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await reader(page).open((await guest.upload(PRICE)).key);

  const facts = await page.getByText(`· ${PRICE.length} bytes`).boundingBox();
  expect(facts?.width).toBeGreaterThan(100);
  expect((await menu(page).boundingBox())?.y).toBeGreaterThan(facts?.y ?? Infinity);
});

test("a choice that cannot be loaded says so, and leaves the text", async ({ guest, page }) => {
  const paste = await guest.upload(PRICE);
  await reader(page).open(paste.key);
  await guest.delete(paste);

  await menu(page).selectOption("iso-8859-15");

  await expect(page.getByText("Could not load it")).toBeVisible();
  await expect(menu(page)).toHaveValue("windows-1252");
  expect(await reader(page).texts()).toEqual([MISREAD]);
});

test("a burned paste is read again from the page's own copy", async ({ guest, page }) => {
  const { key } = await guest.create({
    files: [file("a"), { name: "b", content: "é" }],
    burn_after_reading: true,
  });
  await reader(page).open(key);
  await reader(page).reveal.click();

  await menu(page, "Charset of a").selectOption("iso-8859-15");

  await expect.poll(() => reader(page).texts()).toEqual([MEANT, "é"]);
  await expect(menu(page)).toHaveCount(1);
  expect((await actions(page).download()).name).toBe(`${key}.zip`);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a choice for a password paste leaves the unlocked page open", async ({ guest, page }) => {
    const { key } = await guest.create({ files: [file()], password: "sesame" });
    const unlock = async (tab: Page) => {
      await reader(tab).password.fill("sesame");
      await reader(tab).unlock.click();
    };
    await page.goto(`/${key}`);
    await unlock(page);

    await menu(page).selectOption("iso-8859-15");
    const opened = page.context().waitForEvent("page");
    await page.getByRole("button", { name: "Apply" }).click();
    await unlock(await opened);

    expect(await reader(await opened).texts()).toEqual([MEANT]);
    expect(await reader(page).texts()).toEqual([MISREAD]);
  });

  test("each file's choice is kept while the next is made", async ({ guest, page }) => {
    const { key } = await guest.create({ files: [file("a"), file("b"), file("c")] });
    await page.goto(`/${key}`);

    for (const [index, name] of ["a", "b"].entries()) {
      await menu(page, `Charset of ${name}`).selectOption("iso-8859-15");
      await page.getByRole("button", { name: "Apply" }).nth(index).click();
      await page.waitForURL(new RegExp(`F${index + 1}-charset`));
    }

    expect(await reader(page).texts()).toEqual([MEANT, MEANT, MISREAD]);
  });
});
