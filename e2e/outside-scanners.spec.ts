import { newMember, signIn } from "./support/members";
import { SafeBrowsing } from "./support/safe-browsing";
import type { Site } from "./support/site";
import { Relay } from "./support/storage/relay";
import { onServices } from "./support/storage/storage";
import { test as base, expect } from "./support/test";
import { bearer, type Paste, type Visitor } from "./support/visitor";

const ADVISORY_URL = "https://developers.google.com/safe-browsing/v4/advisory";
const VIRUS = "This holds a pretend virus.";
const BAD_LINK = "Sign in at https://www.bad.example/account";
const LOGINS = Array.from({ length: 20 }, (_, n) => `user${n}@post.invented:tiger${n}x`).join("\n");

const test = base.extend<{ google: SafeBrowsing; clamd: Relay }>({
  // oxlint-disable-next-line no-empty-pattern
  google: async ({}, provide) => {
    const google = await SafeBrowsing.start();
    google.list("bad.example/");
    await provide(google);
    await google.close();
  },
  // oxlint-disable-next-line no-empty-pattern
  clamd: async ({}, provide, testInfo) => {
    testInfo.skip(!onServices, "only the run on services starts ClamAV");
    const relay = await Relay.to(JSON.parse(process.env.E2E_SERVICES!).clamd);
    await provide(relay);
    await relay.close();
  },
});

const settingsFor = (clamd: Relay) => ({ CLAMD_URL: `tcp://127.0.0.1:${clamd.port}` });

const expectHidden = (reader: Visitor, paste: Paste) =>
  expect.poll(async () => (await reader.raw(paste)).status).toBe(451);

/** A scan that failed is due again in a minute, so this lets a minute pass in the database. */
async function expectHiddenAMinuteLater(site: Site, paste: Paste) {
  await site.storage.sql(`UPDATE "ScanTask" SET "dueAt" = now()`);
  await expectHidden(site.visitor(), paste);
}

test("ClamAV hides a paste with a virus in any file, and leaves others @services", async ({
  startSite,
  clamd,
}) => {
  const guest = (await startSite(settingsFor(clamd))).visitor();
  const clean = await guest.create({ content: "hello" });
  const files = [
    { name: "a.txt", content: "hello" },
    { name: "b.txt", content: `${"padding\n".repeat(40_000)}${VIRUS}` },
  ];

  await expectHidden(guest, await guest.create({ files }));
  expect(await guest.raw(clean)).toServe("hello");
});

test("Safe Browsing hides a paste with a listed link, and learns no link", async ({
  startSite,
  google,
  page,
}) => {
  const site = await startSite(google.settings);
  const guest = site.visitor();
  const clean = await guest.create({ content: "https://good.example/" });

  const bad = await guest.create({ content: BAD_LINK });
  await expectHidden(guest, bad);
  expect(await guest.raw(clean)).toServe("https://good.example/");
  expect(google.asked.join()).not.toContain("example");

  async function expectAdvisory() {
    const credit = page.getByRole("link", { name: "Advisory provided by Google" });
    await expect(credit).toHaveAttribute("href", ADVISORY_URL);
    await expect(page.getByText("may list a safe site by mistake")).toBeVisible();
  }
  expect((await guest.details(bad, bearer(bad.deleteToken))).text).toContain(ADVISORY_URL);
  await page.goto(`${site.url}/${bad.key}`);
  await page.getByText("Is it yours?").click();
  await page.getByLabel("Delete token").fill(bad.deleteToken);
  await page.getByRole("button", { name: "See why" }).click();
  await expectAdvisory();
  await signIn(page, await newMember(site, "admin"), site);
  for (const path of ["/admin/queue", "/about"]) {
    await page.goto(site.url + path);
    await expectAdvisory();
  }
});

test("Safe Browsing hears nothing of password and burn pastes", async ({ startSite, google }) => {
  const guest = (await startSite(google.settings)).visitor();
  await guest.create({ content: "https://one.example/", password: "correct horse" });
  await guest.create({ content: "https://two.example/", burn_after_reading: true });

  await expectHidden(guest, await guest.create({ content: BAD_LINK }));
  expect(google.asked).toHaveLength(1);
});

test("while ClamAV is down, only its own verdict waits @services", async ({
  startSite,
  clamd,
  google,
}) => {
  const site = await startSite({ ...settingsFor(clamd), ...google.settings });
  const guest = site.visitor();
  clamd.cut();

  const waiting = await guest.create({ content: VIRUS });
  await expectHidden(guest, await guest.create({ content: LOGINS }));
  await expectHidden(guest, await guest.create({ content: BAD_LINK }));
  expect(await guest.raw(waiting)).toServe(VIRUS);

  clamd.restore();
  await expectHiddenAMinuteLater(site, waiting);
});

test("while Safe Browsing is down, only its own verdict waits @services", async ({
  startSite,
  clamd,
  google,
}) => {
  const site = await startSite({ ...settingsFor(clamd), ...google.settings });
  const guest = site.visitor();
  google.isDown = true;

  const waiting = await guest.create({ content: BAD_LINK });
  await expect.poll(() => google.asked).not.toEqual([]);
  await expectHidden(guest, await guest.create({ content: `${LOGINS}\n${BAD_LINK}` }));
  await expectHidden(guest, await guest.create({ content: `${VIRUS}\n${BAD_LINK}` }));
  expect(await guest.raw(waiting)).toServe(BAD_LINK);

  google.isDown = false;
  await expectHiddenAMinuteLater(site, waiting);
});
