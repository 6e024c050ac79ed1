import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { editor } from "./support/editor-page";
import { type LossyProxy, lossyProxy } from "./support/lossy-proxy";
import { saveEdit, signedInOwner } from "./support/owner-pages";
import { objectsAddedBy } from "./support/storage/storage";
import { expect, test as base } from "./support/test";

const test = base.extend<{ network: LossyProxy }>({
  network: async ({ site, address }, provide) => {
    const network = await lossyProxy(site, address);
    await provide(network);
    network.close();
  },
  baseURL: ({ network }, provide) => provide(network.url),
});

const earlier = (page: Page) => page.getByRole("region", { name: "Saved earlier" });
const button = (page: Page, name: string) => page.getByRole("button", { name });

/** The paste that the site made of the first POST. */
async function firstPaste({ answers }: LossyProxy) {
  await expect.poll(() => answers.length).toBeGreaterThan(0);
  const [, key = ""] = /"http:[^"]+\/(\w{10})"/.exec(answers[0] ?? "") ?? [];
  expect(key).not.toBe("");
  return { key };
}

async function loseAnAnswer(page: Page, network: LossyProxy, options = { burn: false }) {
  const form = editor(page);
  await form.open();
  await form.text.fill("the first text");
  await form.burn.setChecked(options.burn);
  network.next("cut");
  await form.create.click();
  await expect(form.error).toContainText("could not be reached");
  return firstPaste(network);
}

test("saving again gives the first paste, and the same text later a new one", async ({
  page,
  network,
}) => {
  const form = editor(page);
  const first = await loseAnAnswer(page, network);

  expect(await form.submit()).toEqual(first);
  await expect(form.ownBar).toBeVisible();

  await form.open();
  await form.text.fill("the first text");
  expect(await form.submit()).not.toEqual(first);
});

test("after a reload the paste is shown, and the draft leads to it", async ({ page, network }) => {
  const first = await loseAnAnswer(page, network);

  await editor(page).open();

  await expect(earlier(page)).toContainText(first.key);
  await expect(editor(page).text).toHoldText("the first text");
  expect(await editor(page).submit()).toEqual(first);
});

test("after the tab is closed, the next visit can delete the paste", async ({
  page,
  context,
  network,
  guest,
}) => {
  const first = await loseAnAnswer(page, network, { burn: true });
  await page.close();
  const next = await context.newPage();

  await editor(next).open();
  await editor(next).deletePaste();

  await expect(earlier(next)).toContainText("Deleted");
  expect(await guest.details(first)).toHaveStatus(404);
});

test("a changed text is saved, and the first is offered for deletion", async ({
  page,
  network,
  guest,
}) => {
  const first = await loseAnAnswer(page, network);
  await editor(page).text.fill("without the secret");

  expect(await guest.raw(await editor(page).submit())).toServe("without the secret");

  await expect(earlier(page)).toContainText(first.key);
  await expectNoAxeViolations(page);
  await button(page, "Delete the earlier paste").click();
  await button(page, "Delete for good").click();
  await expect.poll(async () => (await guest.raw(first)).status).toBe(404);
});

test("saving again gives no link to a paste that has burned", async ({ page, network, guest }) => {
  await guest.reveal(await loseAnAnswer(page, network, { burn: true }));

  expect(await guest.reveal(await editor(page).submit())).toHaveStatus(200);
  await expect(earlier(page)).toHaveCount(0);
});

test("a save that hangs can be stopped, or else gives up", async ({ page, network }) => {
  const form = editor(page);
  await page.clock.install();
  await form.open();
  await form.text.fill("text");
  network.next("hold", "hold");

  await form.create.click();
  const first = await firstPaste(network);
  await page.clock.fastForward(5000);
  await button(page, "Stop sending").click();
  await expect(form.error).toContainText("may have been saved");

  await form.create.click();
  await expect.poll(() => network.answers).toHaveLength(2);
  await expect(page.getByText("Saving")).toBeVisible();
  await page.clock.fastForward(61_000);
  await expect(form.error).toContainText("has not answered");

  expect(await form.submit()).toEqual(first);
});

test("an edit that hangs can be stopped, and saved again", async ({ page, network, site }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "before" });
  await page.clock.install();
  await editor(page).open(`${network.url}/edit/${key}`);
  await editor(page).text.fill("after");
  network.next("hold");
  await page.keyboard.press("Control+Enter");
  await expect.poll(async () => (await owner.details(key)).revision).toBe(2);

  await page.clock.fastForward(5000);
  await button(page, "Stop sending").click();
  await saveEdit(page, key);

  expect(await owner.details(key)).toMatchObject({ revision: 2 });
});

for (const meanwhile of [undefined, "Theirs"]) {
  test(`an edit changed after a lost answer meets ${meanwhile ? "another edit" : "no conflict"}`, async ({
    page,
    network,
    site,
  }) => {
    const owner = await signedInOwner(page, site);
    const key = await owner.create({ content: "1\n2\n3" });
    const form = editor(page);
    await form.open(`${network.url}/edit/${key}`);
    await form.title.fill("Regretted");
    await form.text.fill("regretted\n1\n2\n3");
    network.next("cut");
    await page.keyboard.press("Control+Enter");
    await expect(form.error).toContainText("could not be reached");
    if (meanwhile) await owner.revise(key, { title: meanwhile });

    await form.title.fill("");
    await form.text.fill("1\n2\n3\n4");
    await page.keyboard.press("Control+Enter");

    await (meanwhile
      ? expect(form.error).toContainText("changed meanwhile")
      : page.waitForURL(`/${key}`));
    expect(await owner.raw(key)).toServe(meanwhile ? "regretted\n1\n2\n3" : "1\n2\n3\n4");
    expect(await owner.details(key)).toMatchObject({ revision: 3, title: meanwhile ?? null });
  });
}

test("an upload that still moves is not cut off, however long it takes", async ({
  page,
  guest,
}) => {
  const form = editor(page);
  const buffer = Buffer.from("a line\n".repeat(60_000));
  await page.clock.install();
  await form.open();
  await form.files.setInputFiles({ name: "a.log", mimeType: "text/plain", buffer });
  const session = await page.context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: 100_000 };
  await session.send("Network.emulateNetworkConditions", slow);

  await form.create.click();
  const share = () => page.locator("progress").evaluate((bar: HTMLProgressElement) => bar.value);
  for (let step = 0; step < 3; step++) {
    await expect.poll(share, { intervals: [50] }).toBeGreaterThan(await share());
    await page.clock.fastForward(45_000);
  }

  expect(await guest.raw(await form.created())).toServe(buffer);
});

test("another form that hangs takes a late answer, or can be sent again", async ({
  page,
  network,
  guest,
}) => {
  const paste = await guest.create();
  const { error } = editor(page);
  async function hang(token: string): Promise<void> {
    const answered = network.answers.length;
    await page.getByLabel("Delete token").fill(token);
    network.next("hold");
    await button(page, "Delete for good").click();
    await expect.poll(() => network.answers.length).toBe(answered + 1);
    await page.clock.fastForward(31_000);
    await expect(error).toContainText("has not answered");
  }
  await page.clock.install();
  await editor(page).open("/delete");
  await page.getByLabel("Link").fill(paste.key);

  await hang("wrong");
  network.release();
  await expect(error).toContainText("not this paste's delete token");

  await hang("wrong again");
  await page.getByLabel("Delete token").fill(paste.deleteToken);
  await button(page, "Delete for good").click();
  await expect(page.getByRole("heading", { name: "Deleted" })).toBeVisible();
});

test("a burn paste's late answer is shown, even after a second try", async ({
  page,
  network,
  guest,
}) => {
  const { key } = await guest.create({ content: "the only copy", burn_after_reading: true });
  await page.clock.install();
  await editor(page).open(`/${key}`);
  network.next("hold");
  await button(page, "Reveal").click();
  await expect.poll(() => network.answers).toHaveLength(1);
  await page.clock.fastForward(31_000);
  await button(page, "Reveal").click();
  await expect(page.getByText("it has been read")).toBeVisible();

  network.release();

  await expect(page.getByText("the only copy", { exact: true })).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a reload gives the same paste, but never brings it back", async ({ page, guest, site }) => {
    const form = editor(page);
    await page.goto("/");
    await form.text.fill("once");
    const first = await form.submit();
    const deleteToken = await page.getByLabel("Delete token").inputValue();

    const added = await objectsAddedBy(site.storage, async () => {
      await page.reload();
      expect(await form.created()).toEqual(first);
      expect(await guest.delete({ ...first, deleteToken })).toHaveStatus(204);
      await page.reload();
      await expect(form.error).toContainText("has since been deleted");
    });

    expect(added).toEqual([]);
    expect(await guest.raw(await form.submit())).toServe("once");
  });

  test("a form that is kept and sent with other text makes a second paste", async ({
    page,
    guest,
  }) => {
    const form = editor(page);
    // As a browser that keeps the page for Back.
    const kept = await page.request.get("/", { headers: { accept: "text/html" } });
    await page.route("/", (route) =>
      route.request().method() === "GET" ? route.fulfill({ response: kept }) : route.continue(),
    );
    const made = [];
    for (const text of ["one", "two"]) {
      await page.goto("/");
      await form.text.fill(text);
      made.push(await form.submit());
    }

    await earlier(page).locator("summary").click();
    await button(page, "Delete for good").click();

    await expect(earlier(page)).toHaveCount(0);
    expect(await guest.raw(made[0])).toHaveStatus(404);
    expect(await guest.raw(await form.created())).toServe("two");
  });

  test("each visit gets a form key of its own, which no cache may keep", async ({ guest }) => {
    const pages = [await guest.get("/"), await guest.get("/")];
    const keys = pages.map(({ text }) => /formKey&quot;:&quot;([^&]{32})&/.exec(text)![1]);

    expect(keys[0]).not.toBe(keys[1]);
    expect(pages[0].headers["cache-control"]).toMatch(/private.*no-store/);
  });
});
