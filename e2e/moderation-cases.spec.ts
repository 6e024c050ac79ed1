import { hideByReports, report } from "./support/abuse";
import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi, adminCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { newMember, signIn } from "./support/members";
import { button } from "./support/owner-pages";
import { line, reader } from "./support/pages";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

const appeal = (visitor, { key, deleteToken }, message) =>
  visitor.send(
    "POST",
    `/api/v1/pastes/${key}/appeal`,
    bearer(deleteToken),
    JSON.stringify({ message }),
  );

async function actionsOn(site, { key }) {
  const { items } = (await adminApi(site)("GET", `/audit?paste_id=${key}`)).json;
  return items.map(({ action }) => action).reverse();
}

test("a moderator reads all of a long hidden paste, finds in it and links to its lines", async ({
  site,
  guest,
  page,
}) => {
  const lines = Array.from({ length: 20_000 }, (_, n) => `row number ${n + 1};`);
  const paste = await guest.create({ content: lines.join("\n") });
  await adminApi(site)("POST", `/pastes/${paste.key}/takedown`);
  await signIn(page, await newMember(site, "admin"));

  const answer = await page.goto(`/admin/case?link=${paste.key}#L19000`);
  expect(answer.headers()["cache-control"]).toContain("no-store");
  await expect(page.getByText("row number 19000;")).toBeInViewport();
  await reader(page).find("number 12345;");
  await expect(line(page, 12_345)).toBeInViewport();
  expect(await guest.raw(paste)).toHaveStatus(451);
});

test("a page that the browser fetches ahead holds no text, and is no look", async ({
  site,
  guest,
  page,
}) => {
  const paste = await guest.create({ content: "the disputed words" });
  await signIn(page, await newMember(site, "admin"));
  const headers = { "sec-purpose": "prefetch;prerender" };

  const fetched = await page.request.get(`/admin/case?link=${paste.key}`, { headers });

  expect(await fetched.text()).toContain("Show its text");
  expect(await fetched.text()).not.toContain("the disputed words");
  expect(await actionsOn(site, paste)).toEqual([]);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a decision on a stale page is refused, shows the appeal, and keeps the reason typed", async ({
      site,
      guest,
      page,
    }) => {
      const paste = await guest.create({ content: `an advertisement ${Date.now()}` });
      await hideByReports(site, paste.key);
      await signIn(page, await newMember(site, "admin"));
      await page.goto(`/admin/case?link=${paste.key}`);
      await page.getByLabel("Reason, for its author").fill("No advertising.");
      await page.keyboard.press("Enter");
      await appeal(guest, paste, "It is my homework.");

      await button(page, "Keep hidden").click();
      await expect(reader(page).error).toContainText("nothing was done");
      await expect(page.getByRole("definition").getByText("It is my homework.")).toBeVisible();
      await expect(page.getByLabel("Reason, for its author")).toHaveValue("No advertising.");

      await button(page, "Block this text").click();
      await button(page, "Hide and block").click();
      await expect(page.getByText("its text is blocked")).toBeVisible();
      await expect(page.getByLabel("Reason, for its author")).toHaveValue("");
      await page.getByText("History").click();
      await expect(page.getByLabel("History").locator("strong")).toHaveText([
        "report",
        "report",
        "report",
        "hide",
        "look",
        "appeal",
        "keep hidden",
        "block text",
      ]);
      if (javaScriptEnabled) await expectNoAxeViolations(page);

      await page.goto(`/${paste.key}`);
      await page.getByText("Is it yours?").click();
      await page.getByLabel("Delete token").fill(paste.deleteToken);
      await button(page, "See why").click();
      await expect(page.getByRole("main")).toContainText(/No advertising.*kept it hidden/);
    });

    test("a password paste's words are on the page only while its case is open", async ({
      site,
      guest,
      page,
    }) => {
      const files = [{ name: "safe.txt", content: "left, right, left" }];
      const paste = await guest.create({ title: "Door code", files, password: "hunter2" });
      const words = /Door code|safe\.txt|left, right/;
      await signIn(page, await newMember(site, "admin"));
      await page.goto(`/admin/case?link=${paste.key}`);
      await expect(page.getByText("closed to moderators")).toBeVisible();
      await button(page, "Hide").click();
      await expect(page.getByText("It is hidden.")).toBeVisible();
      expect(await page.content()).not.toMatch(words);
      expect((await adminApi(site)("GET", `/pastes/${paste.key}`)).text).not.toMatch(words);

      await appeal(guest, paste, "See for yourself.");
      await page.goto(`/admin/case?link=${paste.key}`);
      await expect(reader(page).files).toHaveText("left, right, left");
      await button(page, "Restore").click();
      await expect(page.getByText("closed to moderators")).toBeVisible();
      expect(await actionsOn(site, paste)).toEqual(["hide", "appeal", "look", "restore"]);
    });
  });
}

test("a guest deletes their hidden paste from its page", async ({ site, guest, page }) => {
  const paste = await guest.create();
  await hideByReports(site, paste.key);
  await reader(page).open(paste.key);
  await expect(button(page, "Delete")).toHaveCount(0);
  await page.getByText("Is it yours?").click();
  await page.getByLabel("Delete token").fill(paste.deleteToken);
  await button(page, "See why").click();

  await button(page, "Delete").click();
  await button(page, "Delete for good").click();

  await expect(page.getByText("Deleted. The link no longer works.")).toBeVisible();
  expect(await guest.raw(paste)).toHaveStatus(404);
});

test("the API refuses every stale measure, and gives a second report beside the first", async ({
  site,
  guest,
}) => {
  const [api, owner] = [adminApi(site), await apiMember(site)];
  const paste = await owner.create();
  const at = `/pastes/${paste.key}`;
  await report(guest, paste);
  const { revision, last_entry } = (await api("GET", at)).json;
  await report(guest, paste, { reason: "malware", details: "And worse." });

  for (const measure of ["takedown", "restore", "block", "ban-account", "ban-address"])
    expect(await api("POST", `${at}/${measure}`, { revision, last_entry })).toBeProblem(409);
  expect(await api("DELETE", at, { revision, last_entry })).toBeProblem(409);

  expect((await api("GET", at)).json).toMatchObject({
    hidden_by: null,
    report_count: 1,
    reports: [{ repeat: false }, { repeat: true, reason: "malware", details: "And worse." }],
  });
});

test("a deletion's reason reaches its author's programs, and nobody else's", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const [owned, guests] = [await owner.create(), await guest.create()];
  for (const { key } of [owned, guests])
    await adminApi(site)("DELETE", `/pastes/${key}`, { reason: "No advertising." });

  const told = await guest.details(guests, bearer(guests.deleteToken));
  expect(told).toBeProblem(404, /No advertising/);
  expect(told.json.code).toBe("not_found");
  expect((await guest.raw(owned, owner.auth)).text).toContain("No advertising.");
  expect(await owner.edit(owned, { title: "x" })).toBeProblem(404, /No advertising/);

  const absent = (await guest.details({ key: "aB3dE5gH7j" })).text;
  expect((await guest.details(guests, owner.auth)).text).toBe(absent);
  expect((await guest.details(owned, bearer(guests.deleteToken))).text).toBe(absent);
  expect((await guest.raw(owned)).text).not.toContain("moderator");
});

test("the command tells a case, and refuses to decide on less than all of it", async ({
  site,
  guest,
}) => {
  const [offcut, paste] = [adminCommand(site.storage), await guest.create()];
  const markIn = ({ stdout }) => /--seen (\S+)/.exec(stdout)[1];
  const before = await offcut(["case", paste.key]);
  await report(guest, paste, { reason: "spam", details: "Pills\nand more" });

  for (const measure of ["takedown", "restore", "delete"]) {
    expect(await offcut([measure, paste.key, "--seen", markIn(before)])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("nothing was done"),
    });
  }
  const after = await offcut(["case", paste.key]);
  await offcut(["delete", paste.key, "No advertising.", "--seen", markIn(after)]);

  expect((await offcut(["case", paste.key])).stdout).toMatch(
    /^\S+ \S+ \S+ {2}reader {2}report {2}spam {2}"Pills and more"\n\S+ \S+ \S+ {2}command line {2}delete {2}No advertising\.\n$/,
  );
});
