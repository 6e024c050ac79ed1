import { expectNoAxeViolations } from "./support/accessibility";
import { apiMember } from "./support/api-member";
import { editor, storedText } from "./support/editor-page";
import { saveEdit, signedInOwner } from "./support/owner-pages";
import { reader } from "./support/pages";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { asShell, pathsOf, uploadedPaste } from "./support/visitor";

const content = "the launch code is 0451";

test("each reading is whole and never cached, and the last burns it", async ({ guest, site }) => {
  const paste = uploadedPaste(await guest.curl(["--data-binary", content, `${site.url}?views=3`]));
  const details = { max_views: 3, views_left: 3, burn_after_reading: true };
  expect((await guest.details(paste)).json).toMatchObject(details);

  const first = await guest.raw(paste, { ...asShell, range: "bytes=0-3" });
  expect(first).toServe(content);
  expect(first.headers["cache-control"]).toContain("no-store");
  expect((await guest.reveal(paste)).json).toMatchObject({ views_left: 1, files: [{ content }] });
  expect((await guest.reveal(paste)).json).toMatchObject({ views_left: 0, files: [{ content }] });

  for (const path of pathsOf(paste)) expect(await guest.get(path), path).toHaveStatus(410);
  expect(await guest.reveal(paste)).toBeProblem(410, /for the last time/);
});

test("without its password, nobody learns how many readings are left", async ({ guest }) => {
  const paste = await guest.create({ content, max_views: 737, password: "word" });

  const { text } = await guest.get(`/${paste.key}`);

  expect(text).toContain("uses up a reading");
  expect(text).not.toMatch(/[ :]737\b/);
});

test("looks that are no reading, and the owner's own, use none up", async ({ guest, site }) => {
  const owner = await apiMember(site);
  const paste = await owner.create({ content, max_views: 2, visibility: "public" });

  const looks = [
    ...[...pathsOf(paste), `/?fork=${paste.key}`].map((path) => guest.get(path)),
    guest.get(`/${paste.key}`, { "user-agent": "Slackbot-LinkExpanding 1.0", accept: "*/*" }),
    guest.get(`/dl/${paste.key}`, asShell),
    guest.send("HEAD", `/raw/${paste.key}`, asShell),
  ];

  for (const { text } of await Promise.all(looks)) expect(text).not.toContain(content);
  expect(await guest.raw(paste, { ...asShell, ...owner.auth })).toServe(content);
  expect((await owner.list("?protection=burn")).json.items).toMatchObject([{ views_left: 2 }]);
});

test("racing readers get exactly its readings, on every server and through edits @services", async ({
  site,
  startSite,
  newStorage,
}) => {
  // The embedded database takes one server.
  const storage = onServices && (await newStorage());
  const sites = storage ? await Promise.all([1, 2].map(() => startSite({}, storage))) : [site];
  const owner = await apiMember(sites[0]);

  for (const max_views of [2, 25]) {
    const paste = await owner.create({ content, max_views });
    const race = Array.from({ length: 60 }, (_, n) => {
      const visitor = sites[n % sites.length].visitor();
      return n % 3 ? visitor.raw(paste, asShell) : visitor.reveal(paste);
    });
    for (const title of ["a", "b", "c"]) await owner.edit(paste, { title, max_views });
    const replies = await Promise.all(race);

    expect(replies.filter(({ text }) => text.includes(content))).toHaveLength(max_views);
    expect(replies.filter(({ status }) => status === 410)).toHaveLength(60 - max_views);
  }
});

test("a bad or contradictory limit is a 400 that names it", async ({ guest, site }) => {
  for (const max_views of [0, 1001, 1.5, "3"])
    expect(await guest.tryCreate({ content, max_views })).toBeProblem(400, /max_views.*1 to 1,000/);
  expect(await guest.tryCreate({ content, max_views: 3, burn_after_reading: true })).toBeProblem(
    400,
    /burn_after_reading or max_views/,
  );
  for (const query of ["views=", "views=0", "views=3&burn=1", "views=1&burn=0"]) {
    const reply = await guest.curl(["--data-binary", content, `${site.url}?${query}`]);
    expect(reply, query).toBeErrorLine(400, /views/);
  }
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("the editor gives it two readings, and each page says which this is", async ({ page }) => {
      const [form, main] = [editor(page), page.getByRole("main")];
      await (javaScriptEnabled ? form.open() : page.goto("/"));
      await form.text.fill(content);
      await expect(form.readings).toBeHidden();
      await form.burn.check();
      await form.readings.fill("2");
      if (javaScriptEnabled) await expectNoAxeViolations(page);
      const { key } = await form.submit();
      await expect(main).toContainText("It has 2 readings");
      page.on("dialog", (dialog) => void dialog.accept());

      for (const [before, after] of [
        ["has 2 readings left", "This copy used up a reading."],
        ["can be read once", "This is the last copy."],
      ]) {
        await page.goto(`/${key}`);
        await expect(main).toContainText(before);
        await reader(page).reveal.click();
        expect(await reader(page).texts()).toEqual([content]);
        await expect(main).toContainText(after);
      }
      expect((await page.goto(`/${key}`))?.status()).toBe(410);
    });

    test("its owner sees what is left, and edits the text and the limit", async ({
      page,
      site,
      guest,
    }) => {
      const owner = await signedInOwner(page, site);
      const key = await owner.create({ content, max_views: 5 });
      const form = editor(page);
      const edit = () =>
        javaScriptEnabled ? form.open(`/edit/${key}`) : page.goto(`/edit/${key}`);

      await edit();
      await expect(form.readings).toHaveValue("5");
      await guest.reveal({ key });
      await form.text.fill("a typo mended");
      await saveEdit(page, key);
      if (javaScriptEnabled) await expect(form.ownerMenu).toContainText("It has 4 readings left.");
      await page.goto("/mine");
      await expect(page.getByRole("main")).toContainText("4 readings left");

      await edit();
      await expect(page.getByText("Readings used so far: 1.")).toBeVisible();
      await form.burn.uncheck();
      await saveEdit(page, key);
      expect(await owner.details(key)).toMatchObject({ max_views: null, views_left: null });
    });
  });
}

test("a draft of an edit that is older than max_views is restored and saved", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "old" });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  await form.text.fill("drafted");
  await expect.poll(() => storedText(page)).toContain("drafted");
  await page.goto("/about");
  await page.evaluate((name) => {
    const older = (options) => ({ ...options, views: undefined, burn: false });
    const draft = JSON.parse(sessionStorage[name]);
    const editing = JSON.stringify(older(JSON.parse(draft.editing)));
    sessionStorage[name] = JSON.stringify({ ...older(draft), editing });
  }, `offcut:draft:edit:${key}`);

  await form.open(`/edit/${key}`);
  await expect(form.text).toHoldText("drafted");
  await saveEdit(page, key);

  expect(await owner.raw(key)).toServe("drafted");
  expect(await owner.details(key)).toMatchObject({ max_views: null });
});
