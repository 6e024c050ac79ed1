import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { apiMember } from "./support/api-member";
import { test } from "./support/client";
import { editor } from "./support/editor-page";
import { BUILD_LOG, lineWith } from "./support/logs";
import { signIn } from "./support/members";
import { layoutShifts, line, reader } from "./support/pages";
import { PurgeApi } from "./support/purge-api";
import { actions } from "./support/reader-actions";
import type { Site } from "./support/site";
import { newSlug, newTeam } from "./support/teams";
import { expect } from "./support/test";
import { asShell, keyOf, type Paste, uploadedPaste, withPassword } from "./support/visitor";

const NAME = "Zoë <b>O’Neill</b>";
const UTC_TIME = String.raw`\w{3} \d+, \d{4}, \d\d:\d\d UTC`;

const byline = (page: Page) => page.locator("p", { has: page.locator("time") });
const changed = (page: Page) => page.getByText("The text has changed");
const nameField = (page: Page) => page.getByLabel("Your name");
const numbered = (word: string) => Array.from({ length: 400 }, (_, n) => `${word} ${n}`).join("\n");

async function typeName(page: Page, name: string, site?: Site): Promise<void> {
  await editor(page).open(`${site?.url ?? ""}/account`);
  await nameField(page).fill(name);
  await page.getByRole("button", { name: "Save name" }).click();
}

async function chooseName(page: Page, name: string, site?: Site): Promise<void> {
  await typeName(page, name, site);
  await expect(page.getByRole("status")).toContainText(name ? "saved" : "no chosen name");
}

async function namedMember(page: Page, site: Site, name = NAME) {
  const member = await apiMember(site);
  await signIn(page, member, site);
  await chooseName(page, name, site);
  return member;
}

test("a name is on the pastes made after it was chosen, and on others only when asked", async ({
  site,
  page,
  guest,
  shell,
}) => {
  const owner = await apiMember(site);
  const authorOf = async (paste: Pick<Paste, "key">) => (await guest.details(paste)).json.author;
  const earlier = await owner.create({ content: "earlier", signed: true });
  await signIn(page, owner);
  await chooseName(page, NAME);

  const upload = async (query: string) =>
    uploadedPaste(await guest.send("POST", `/${query}`, { ...asShell, ...owner.auth }, "text"));
  const client = (words: string) =>
    shell.output(`OFFCUT_TOKEN=${owner.token} offcut ${words}`, "text");
  const viaClient = async (flag: string) => ({ key: keyOf(await client(flag)) });
  const signed = [await owner.create(), await upload(""), await viaClient("")];
  const unsigned = [
    await owner.create({ content: "x", signed: false }),
    await upload("?signed=0"),
    await viaClient("--no-signed"),
    await guest.create({ content: "x", signed: true }),
    earlier,
  ];
  expect(await Promise.all(signed.map(authorOf))).toEqual([NAME, NAME, NAME]);
  expect(await Promise.all(unsigned.map(authorOf))).toEqual(unsigned.map(() => null));

  expect((await owner.edit(earlier, { content: "edited" })).json.author).toBeNull();
  expect((await owner.edit(earlier, { signed: true })).json.author).toBe(NAME);
  await page.goto(`/embed/${earlier.key}`);
  await expect(byline(page).locator("bdi")).toHaveText(NAME);
  expect((await guest.get(`/${earlier.key}`)).text).not.toContain(owner.email);
  await client(`edit ${earlier.key} --no-signed`);
  expect(await authorOf(earlier)).toBeNull();

  const zip = unzipSync((await guest.get("/api/v1/account/export", owner.auth)).bytes);
  expect(JSON.parse(Buffer.from(zip["account.json"]).toString())).toMatchObject({ name: NAME });
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a member chooses a name, and the editor signs only what is ticked", async ({
      site,
      page,
      guest,
    }) => {
      const owner = await apiMember(site);
      const form = editor(page);
      const tick = page.getByRole("checkbox", { name: "Show my name" });
      const details = async (paste: Pick<Paste, "key">) => (await guest.details(paste)).json;
      async function edit({ key }: Pick<Paste, "key">, change: () => Promise<void>) {
        await form.open(`/edit/${key}`);
        await change();
        await page.getByRole("button", { name: "Save" }).click();
        await page.waitForURL(`/${key}`);
        return details({ key });
      }
      await signIn(page, owner);
      await form.open();
      await expect(tick).toHaveCount(0);
      await form.text.fill("nameless");
      const old = await form.submit();

      await typeName(page, `Zoë <${owner.email}>`);
      await expect(form.error).toContainText("may not hold an e-mail address");
      await expect(nameField(page)).toHaveValue(`Zoë <${owner.email}>`);
      await typeName(page, "Offcut support");
      await expect(form.error).toContainText("the site's own");
      await chooseName(page, "  \u202EZoe\u0308\u200B  Li ");
      await expect(nameField(page)).toHaveValue("Zoë Li");

      await form.open();
      await form.text.fill("signed");
      const signed = await form.submit();
      expect(await details(signed)).toMatchObject({ author: "Zoë Li", signed: true });
      expect(await edit(signed, () => tick.uncheck())).toMatchObject({ author: null });
      expect(await edit(old, () => form.text.fill("still so"))).toMatchObject({ signed: false });
      expect(await edit(old, () => tick.check())).toMatchObject({ author: "Zoë Li" });

      const time = javaScriptEnabled ? "(just now|1 minute ago)" : UTC_TIME;
      await expect(byline(page)).toHaveText(
        new RegExp(`By Zoë Li Made ${time} Edited ${time} Expires`),
      );
    });
  });
}

test("a new name, or none, reaches the caches of every signed paste", async ({
  startSite,
  page,
}) => {
  const cdn = await PurgeApi.start("fastly");
  const site = await startSite(cdn.settings);
  const owner = await namedMember(page, site, "First Name");
  const guest = site.visitor();
  const [one, other] = [await owner.create(), await owner.create()];
  const tagsOf = async ({ key }: Paste) =>
    (await guest.get(`/${key}`)).headers["cache-tag"].split(",");
  const otherTags = await tagsOf(other);
  const shared = (await tagsOf(one)).find((tag) => otherTags.includes(tag));
  const cached = await guest.get(`/${one.key}`);
  expect(cached.text).toContain("First Name");
  const purges = () => cdn.purged.flat().filter((tag) => tag === shared).length;
  await expect.poll(purges).toBeGreaterThan(0);
  const purgesBefore = purges();

  await chooseName(page, "Second Name", site);
  const asked = await guest.get(`/${one.key}`, { "if-none-match": cached.headers.etag });
  expect(asked.text).toContain("Second Name");
  await expect.poll(purges).toBeGreaterThan(purgesBefore);

  await chooseName(page, "", site);
  for (const path of [`/${one.key}`, `/${other.key}`, `/embed/${one.key}`])
    expect((await guest.get(path)).text).not.toMatch(/(First|Second) Name/);
});

test("a gate shows no name until it is passed", async ({ site, page, guest }) => {
  const owner = await namedMember(page, site, "Hidden Author");
  const locked = await owner.create({ content: "x", password: "open" });
  const burns = await owner.create({ content: "x", burn_after_reading: true });

  for (const { key } of [locked, burns])
    for (const path of [`/${key}`, `/embed/${key}`, `/api/v1/pastes/${key}`])
      expect((await guest.get(path)).text).not.toContain("Hidden Author");
  expect((await guest.details(locked, withPassword("open"))).json.author).toBe("Hidden Author");

  await page.context().clearCookies();
  await reader(page).open(burns.key);
  await reader(page).reveal.click();
  await expect(byline(page)).toContainText(/Hidden Author.*This is the last copy/);
});

test("a team's paste names its team and its author, who alone may sign it", async ({
  site,
  page,
}) => {
  const [author, mate] = [await apiMember(site), await apiMember(site)];
  const { slug } = await newTeam(site, newSlug(), [author, mate], "Night shift");
  const paste = await author.create({ content: "x", team: slug });
  expect(await mate.edit(paste, { signed: true })).toBeProblem(403);
  const edited = await mate.edit(paste, { content: "y", signed: false });
  expect(edited.json.author).toMatch(/^Member [\da-f]{4}$/);

  await signIn(page, author);
  await chooseName(page, NAME);
  await signIn(page, mate);
  await reader(page).open(paste.key);
  await expect(byline(page)).toContainText(NAME);
  await expect(page.getByTitle("Only the team Night shift can read it")).toHaveText("Night shift");
  const { button, menu } = actions(page);
  await expect(button("Share")).toBeVisible();
  await button("More").click();
  await expect(menu).toContainText("QR code");
  await expect(menu).not.toContainText("Embed");
});

test("only a change of the text is an edit", async ({ site, guest }) => {
  const owner = await apiMember(site);
  const paste = await owner.create({ content: "one" });
  async function editedAfter(changes: object): Promise<string | null> {
    const { edited_at } = (await owner.edit(paste, changes)).json;
    expect((await guest.details(paste)).json.edited_at).toBe(edited_at);
    return edited_at;
  }

  expect(await editedAfter({ title: "A title", language: "python" })).toBeNull();
  const first = await editedAfter({ content: "two" });
  expect(Date.parse(first)).toBeGreaterThan(
    Date.parse((await guest.details(paste)).json.created_at),
  );
  expect(await editedAfter({ content: "two", ttl_seconds: 600 })).toBe(first);
  expect(Date.parse(await editedAfter({ content: "one" }))).toBeGreaterThan(Date.parse(first));
});

test("a line link says that the text has changed only if it is older than the edit", async ({
  site,
  page,
}) => {
  const owner = await apiMember(site);
  const paste = await owner.create({ content: numbered("secret") });
  const { open, find } = reader(page);
  async function follow(link: string): Promise<void> {
    await page.goto("about:blank");
    await open(link.replace(/^https?:\/\/[^/]+\//, ""));
    await expect(page.locator("[data-selected]").first()).toBeInViewport();
  }
  async function press(number: number): Promise<string> {
    await line(page, number).locator("[data-number]").click();
    await expect(changed(page)).toBeHidden();
    return page.url();
  }

  await open(paste.key);
  const bare = await press(300);
  expect(bare).toMatch(/#L300$/);

  await owner.edit(paste, { content: numbered("second") });
  await follow(bare);
  await expect(changed(page)).toBeInViewport();
  await expect(changed(page), "its age is unknown").toContainText("since the paste was made");
  expect(await page.content()).not.toContain("secret 299");
  const marked = await press(301);
  await expect(line(page, 301).locator("[data-number]")).toHaveJSProperty("href", marked);

  await owner.edit(paste, { title: "Only a title" });
  await follow(`${marked}).`);
  await expect(changed(page)).toBeHidden();

  await owner.edit(paste, { content: numbered("third") });
  await follow(marked);
  await expect(changed(page)).toContainText("since this link was made");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(changed(page)).toBeHidden();
  await find("#L5");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#L5&v=\w+$/);
  await follow(page.url());
  await expect(changed(page)).toBeHidden();
});

test("the likely cause and a search link to the text as it is now", async ({
  site,
  page,
  shell,
}) => {
  const owner = await apiMember(site);
  const paste = await owner.create();
  await owner.edit(paste, { content: BUILD_LOG });
  const cause = lineWith("TS2322");

  await reader(page).open(paste.key);
  await page
    .getByRole("link", { name: `Line ${cause}` })
    .first()
    .click();
  await expect(line(page, cause)).toBeInViewport();
  await expect(changed(page)).toBeHidden();
  const link = page.url().slice(page.url().indexOf(paste.key));
  expect(link).toMatch(new RegExp(`#L${cause}&v=\\w+$`));

  await signIn(page, owner);
  await page.goto("/mine?q=TS2322");
  await expect(page.locator("[data-row]")).toHaveAttribute("href", `/${link}`);
  expect(await shell.output(`OFFCUT_TOKEN=${owner.token} offcut ls TS2322`)).toContain(link);
});

test.describe("far from UTC", () => {
  test.use({ timezoneId: "Asia/Kathmandu" });

  test("the heading has the reader's times, fits a phone, and moves nothing", async ({
    site,
    page,
  }) => {
    const owner = await namedMember(page, site, "שם ארוך ".repeat(7));
    const paste = await owner.create();
    await owner.edit(paste, { content: numbered("line") });

    for (const width of [390, 768, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await reader(page).open(paste.key);
      await actions(page).ready();
      const times = await byline(page).locator("time").all();
      expect(times).toHaveLength(3);
      for (const time of times) await expect(time).toHaveAttribute("title", / GMT\+5:45$/);
      expect(await layoutShifts(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
});
