import type { Page } from "@playwright/test";
import { SECRET } from "./support/client";
import { editor, storedText } from "./support/editor-page";
import { locatedPhoto, PLACE } from "./support/located-photos";
import { newMember, signIn } from "./support/members";
import { asFile, gif, pngOf } from "./support/picture-samples";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const upload = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "text/plain" });
const thumbnail = (page: Page, name: string) => page.getByAltText(`Thumbnail of ${name}`);
const thumbnails = (page: Page) => page.getByAltText(/^Thumbnail of/);

const copyPicture = (page: Page, texts: Record<string, string> = {}) =>
  page.evaluate(
    ([bytes, others]) => {
      const picture = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": picture, ...others })]);
    },
    [[...pngOf(40, 20)], texts] as const,
  );

async function drop(page: Page, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], fileName));
      return transfer;
    },
    [name, [...bytes]] as const,
  );
  await editor(page).text.dispatchEvent("drop", { dataTransfer });
}

/** The result lets them through. */
async function holdScripts(page: Page): Promise<() => void> {
  let release = (): void => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/_next/**/*.js", (route) => held.then(() => route.continue()));
  return release;
}

test("pictures are pasted, dropped and attached, outlast a reload, and leave without their location", async ({
  page,
  site,
  guest,
}) => {
  await signIn(page, await newMember(site, "paid"));
  const form = editor(page);
  await form.open();
  await copyPicture(page, { "text/plain": "a\tb", "text/html": "<table><tr><td>a<td>b</table>" });
  await form.text.press("ControlOrMeta+v");
  await copyPicture(page);
  await form.text.press("ControlOrMeta+v");
  await form.text.press("ControlOrMeta+v");
  await drop(page, "loop.gif", gif);
  const withToken = pngOf(4, 4, SECRET);
  await form.files.setInputFiles([upload("photo.jpg", locatedPhoto), upload("key.png", withToken)]);

  await expect(thumbnails(page)).toHaveCount(5);
  await expect(page.getByText("Location removed")).toHaveCount(1);
  await expect.poll(() => storedText(page)).toContain(SECRET);
  expect(await storedText(page)).not.toContain(PLACE);
  await page.reload();
  await expect(thumbnail(page, "photo.jpg")).toHaveJSProperty("naturalHeight", 12);
  const paste = await form.submit();

  const { files } = (await guest.details(paste)).json;
  expect(files.map(({ name }) => name)).toEqual([
    "file-1.txt",
    "screenshot.png",
    "screenshot-2.png",
    "loop.gif",
    "photo.jpg",
    "key.png",
  ]);
  expect(files[4].image).toEqual({ type: "image/jpeg", width: 8, height: 12 });
  const raw = async (name: string) => (await page.request.get(`/raw/${paste.key}/${name}`)).body();
  expect(String(await raw("file-1.txt"))).toBe("a\tb");
  expect((await raw("photo.jpg")).includes(PLACE)).toBe(false);
  expect(await raw("key.png")).toEqual(withToken);

  await form.open(`/edit/${paste.key}`);
  await expect(thumbnail(page, "loop.gif")).toHaveJSProperty("naturalWidth", 12);
  await form.files.setInputFiles(upload("huge.png", pngOf(8000, 8000)));
  await expect(form.error).toContainText("huge.png is 8000 × 8000 pixels");
  await expect(thumbnails(page)).toHaveCount(5);
});

test("Create waits for a picture that is still being read", async ({ page, site, guest }) => {
  await signIn(page, await newMember(site, "paid"));
  const form = editor(page);
  await form.open();
  await form.text.fill("see the picture");
  const release = await holdScripts(page);
  await form.files.setInputFiles(upload("photo.jpg", locatedPhoto));
  await form.create.click();
  release();

  expect((await guest.details(await form.created())).json.files).toHaveLength(2);
});

test("a photo is not sent unasked before the editor's script has come", async ({
  page,
  site,
  guest,
}) => {
  await signIn(page, await newMember(site, "paid"));
  const form = editor(page);
  const release = await holdScripts(page);
  await page.goto("/", { waitUntil: "commit" });
  await form.files.setInputFiles({ ...upload("photo.jpg", locatedPhoto), mimeType: "image/jpeg" });
  const questions: string[] = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.message());
    void dialog.dismiss();
  });
  await form.create.click();
  expect(questions).toEqual([expect.stringContaining("keeps the location")]);

  release();
  await expect(page.getByText("Location removed")).toBeVisible();
  await form.text.fill("see the photo");
  const sent = await guest.get(`/raw/${(await form.submit()).key}/photo.jpg`);
  expect(sent).toHaveStatus(200);
  expect(sent.bytes.includes(PLACE)).toBe(false);
  expect(questions).toHaveLength(1);
});

test("a guest is told on attaching what cannot be sent, and keeps the rest", async ({
  page,
  guest,
}) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("my log");
  await copyPicture(page);
  await form.text.press("ControlOrMeta+v");
  await expect(form.error).toContainText(
    "screenshot.png is an image (image/png), not text. Guests can",
  );

  const zip = Buffer.concat([Buffer.from("PK\x03\x04"), Buffer.alloc(40)]);
  const wide = Buffer.from("wide text\n", "utf16le");
  await form.files.setInputFiles([
    upload("a.zip", zip),
    upload("wide.txt", wide),
    upload("b.gif", gif),
  ]);
  await expect(form.error).toContainText(/a\.zip is an archive.*b\.gif is an image/);

  const { files } = (await guest.details(await form.submit())).json;
  expect(files.map(({ size }) => size)).toEqual([6, wide.length]);
});

test("a guest's fork says at once that it leaves the pictures out, behind a gate too", async ({
  page,
  site,
  guest,
}) => {
  const { token } = await newMember(site, "paid");
  const files = [{ name: "ci.log", content: "failed" }, asFile("shot.gif", gif)];
  const create = async (fields: object) =>
    (
      await guest.send(
        "POST",
        "/api/v1/pastes",
        { "content-type": "application/json", ...bearer(token) },
        JSON.stringify(fields),
      )
    ).json.paste_id;
  const form = editor(page);
  async function expectTextAlone(): Promise<void> {
    await expect(form.error).toContainText(
      "This fork leaves out shot.gif. Guests can paste only text.",
    );
    expect((await guest.details(await form.submit())).json.files).toMatchObject([
      { name: "ci.log" },
    ]);
  }

  await form.open(`/?fork=${await create({ files })}`);
  await expectTextAlone();

  await page.goto(`/${await create({ files, burn_after_reading: true })}`);
  await page.getByRole("button", { name: "Reveal" }).click();
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Fork" }).click();
  await expectTextAlone();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the form says that a photo keeps its location", async ({ page, site }) => {
    await signIn(page, await newMember(site, "paid"));
    await page.goto("/");
    await expect(page.locator("form noscript > p")).toBeVisible();
    await expect(page.locator("form noscript > p")).toContainText("a photo keeps the location");
  });
});
