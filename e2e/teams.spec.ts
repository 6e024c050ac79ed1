import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { apiMember } from "./support/api-member";
import { expectFailure, SECRET, test } from "./support/client";
import { editor } from "./support/editor-page";
import { expect } from "./support/expect";
import { myPastes } from "./support/my-pastes";
import { button, link, saveEdit, signedInOwner } from "./support/owner-pages";
import { reader } from "./support/pages";
import type { Site } from "./support/site";
import { newTeam } from "./support/teams";

const STAND_IN = /Member [\da-f]{4}/;

/** A team of two, of whom `me` is signed in on the page. */
async function teamOfTwo(page: Page, site: Site) {
  const [me, mate] = [await signedInOwner(page, site), await apiMember(site)];
  const team = await newTeam(site, undefined, [me.member, mate], "Night shift");
  return { me, mate, team, slug: team.slug };
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("a team's page lists, searches and changes its pastes, and names nobody's address", async ({
      site,
      page,
    }) => {
      const { me, mate, team, slug } = await teamOfTwo(page, site);
      await mate.create({ title: "Runbook", content: "restart nginx", team: slug, tags: ["web"] });
      await me.create({ title: "Rota", content: "who is on call", team: slug });
      await me.create({ title: "Diary", content: "nginx again", visibility: "private" });
      const list = myPastes(page);

      await list.open();
      await expect(list.names).toHaveText([/Diary.*Private/, /Rota.*Night shift/]);
      await link(page, "Teams").click();
      await page.waitForURL(`/teams/${slug}`);
      await editor(page).ready();
      await expect(list.rows).toHaveText([STAND_IN, STAND_IN]);
      expect(await page.content()).not.toContain(mate.email);

      await list.search("nginx");
      await expect(list.names).toHaveText([/Runbook/]);
      await link(page, "web").click();
      await expect(page).toHaveURL(`/teams/${slug}?q=nginx&tag=web`);
      await list.search("absent");
      await link(page, "Show all pastes").click();
      await expect(list.names).toHaveText([/Rota/, /Runbook/]);

      await list.tick("Rota", "Runbook");
      await list.tags.fill("night");
      await button(page, "Add tag").last().click();
      await expect(page.getByText("Tagged 2 pastes.")).toBeVisible();
      await list.tick("Rota", "Runbook");
      await editor(page).deletePaste();
      await expect(page.getByText(/Deleted 1 paste\. 1 paste .* only the author/)).toBeVisible();
      await expect(list.names).toHaveText([/Runbook/]);

      await page.getByText("2 members").click();
      await expect(page.getByRole("list", { name: "Members" })).toContainText("(you)");
      if (javaScriptEnabled) await expectNoAxeViolations(page);
      await team.remove(me.member);
      expect((await page.goto(`/teams/${slug}`))?.status()).toBe(404);
    });

    test("a paste begun on a team's page is the team's, and leaving the team loses no text", async ({
      site,
      page,
    }) => {
      const { me, mate, team, slug } = await teamOfTwo(page, site);
      const form = editor(page);
      await form.open();
      await form.text.fill("a draft for everyone");
      await page.goto(`/teams/${slug}`);
      await link(page, "New team paste").click();
      await page.waitForURL(`/?team=${slug}`);
      await form.ready();
      await expect(form.visibility.getByRole("option")).toHaveText([
        "Only by link",
        "Public",
        "Private",
        "Team Night shift",
      ]);
      await form.text.fill("handover notes");

      await team.remove(me.member);
      await form.create.click();
      await expect(form.error).toContainText("not in that team");
      await expect(form.text).toHoldText("handover notes");
      await expect(form.visibility).toHaveValue(`team:${slug}`);

      await team.add(me.member);
      const paste = await form.submit();
      expect(await mate.visitor.raw(paste, mate.auth)).toServe("handover notes");
      expect(await site.visitor().details(paste)).toBeProblem(404);
    });

    test("a teammate edits, is offered nothing that is the author's, and is named in the history", async ({
      site,
      page,
    }) => {
      const { me, mate, slug } = await teamOfTwo(page, site);
      const paste = await mate.create({ content: "first", team: slug });
      const form = editor(page);

      await form.open(`/edit/${paste.key}`);
      await expect(page.getByText("Only its author can change")).toBeVisible();
      await expect(form.visibility.or(form.expires).or(form.password)).toHaveCount(0);
      await form.text.fill("second");
      await mate.edit(paste, { signed: true });
      await button(page, "Save").click();
      await saveEdit(page, paste.key, "Save mine on top");
      expect(await me.details(paste.key)).toMatchObject({ team: slug, signed: true, revision: 3 });
      await mate.edit(paste, { content: "third" });

      await page.goto(`/edit/${paste.key}/history?revision=1`);
      const names = page.getByRole("navigation", { name: "Revisions" }).locator("bdi");
      await expect(names).toHaveText([STAND_IN, STAND_IN, STAND_IN, STAND_IN]);
      const [third, second, , first] = await names.allTextContents();
      expect([first === third, first === second]).toEqual([true, false]);
      await expect(button(page, "Restore")).toBeVisible();
      await expect(button(page, "Destroy")).toHaveCount(0);
      await page.goto(`/edit/${paste.key}/history?revision=3`);
      await expect(button(page, "Destroy")).toBeVisible();
    });
  });
}

test("a teammate looks after a paste once its author has left, but cannot take it out of the team", async ({
  site,
  page,
}) => {
  const { me, mate, team, slug } = await teamOfTwo(page, site);
  const { key } = await mate.create({ content: "runbook", team: slug });
  const form = editor(page);
  const openMenu = async () => {
    await reader(page).open(key);
    await form.ownerMenu.getByRole("button", { name: "Team" }).click();
    await expect(link(page, "History")).toBeVisible();
  };

  await openMenu();
  await expect(form.ownerMenu).toContainText("Only the team “Night shift” can read and edit it.");
  await expect(button(page, "Delete")).toHaveCount(0);

  await team.remove(mate);
  await form.open(`/edit/${key}`);
  await expect(form.visibility.or(form.password)).toHaveCount(0);
  await form.expires.selectOption("never");
  await saveEdit(page, key);
  expect(await me.details(key)).toMatchObject({ team: slug, expires_at: null });

  await openMenu();
  await button(page, "Delete").click();
  await team.add(mate);
  await button(page, "Delete for good").click();
  await expect(page.getByRole("dialog")).toContainText("Only its author can delete it");
});

test("two edits that each change whom a paste is for meet in one question", async ({
  site,
  page,
}) => {
  const { me, slug } = await teamOfTwo(page, site);
  const other = await newTeam(site, undefined, [me.member], "Night shift");
  const key = await me.create({ content: "first", team: slug });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  await form.visibility.selectOption({ label: `Team Night shift (${other.slug})` });
  await form.text.fill("second");
  await me.revise(key, { visibility: "private" });

  await button(page, "Save").click();
  await page.getByLabel("Keep the other edit’s").check();
  await saveEdit(page, key, "Save mine on top");

  expect(await me.details(key)).toMatchObject({ visibility: "private", team: null });
  expect(await me.raw(key)).toServe("second");
  await page.goto("/teams");
  await expect(page.getByRole("listitem")).toHaveCount(2);
});

test("where not just anyone can join, members are offered, and no fork starts wider than its original", async ({
  startSite,
  page,
}) => {
  const site = await startSite({ SIGN_UP: "off" });
  const { me, mate, slug } = await teamOfTwo(page, site);
  const form = editor(page);

  await form.open(site.url);
  await form.visibility.selectOption({ label: "Members only" });
  await form.text.fill(`token = ${SECRET}`);
  await form.create.click();
  await expect(page.getByRole("dialog")).toContainText("Any member with the link could read this");
  await button(page, "Send as it is").click();
  const forMembers = await form.created();
  expect((await me.details(forMembers.key)).visibility).toBe("members");

  const forTeam = await mate.create({ content: "ours", team: slug });
  for (const [{ key }, audience] of [
    [forMembers, "members"],
    [forTeam, `team:${slug}`],
  ]) {
    await form.open(`${site.url}/?fork=${key}`);
    await expect(form.visibility).toHaveValue(audience);
  }

  const once = await mate.create({ content: "once", visibility: "members", max_views: 1 });
  await form.open(`${site.url}/${once.key}`);
  await reader(page).reveal.click();
  await button(page, "More").click();
  await button(page, "Fork").click();
  await expect(form.visibility).toHaveValue("private");
});

test("a guest who follows a link to a team, or to its editor, is sent to sign in", async ({
  page,
}) => {
  for (const path of ["/teams/ops", "/?team=ops"]) {
    await page.goto(path);
    expect(new URL(page.url()).searchParams.get("next")).toBe(path);
  }
});

test("the client pastes to a team, lists its pastes, and gives it a paste", async ({
  site,
  shell,
}) => {
  const [me, mate] = [await apiMember(site), await apiMember(site)];
  const { slug } = await newTeam(site, undefined, [me, mate]);
  await mate.create({ title: "Theirs", content: "one", team: slug });
  shell.env.OFFCUT_TOKEN = me.token;

  await shell.output(`offcut --team ${slug} --title Mine`, "two");
  const later = await shell.output("offcut --title Later", "three");
  await shell.output(`offcut edit ${later} --team ${slug}`);

  const rows = await shell.output(`offcut ls --team ${slug} | cut -f 4,6`);
  expect(rows.split("\n")).toEqual(
    ["Later", "Mine", "Theirs"].map((title) => `team:${slug}\t${title}`),
  );
  expect((await shell.run("offcut ls --team absent")).stderr).toContain("no such team");
});

test("the client edits a teammate's paste, and uses no reading of one that it may not edit", async ({
  site,
  shell,
}) => {
  const [me, mate] = [await apiMember(site), await apiMember(site)];
  const team = await newTeam(site, undefined, [me, mate]);
  const paste = await mate.create({ content: "one", team: team.slug });
  const once = await mate.create({ content: "once", team: team.slug, burn_after_reading: true });
  shell.env.OFFCUT_TOKEN = me.token;
  shell.useEditor('printf two > "$1"');

  await shell.output(`offcut edit ${paste.key}`);
  await shell.output(`offcut edit ${paste.key} --title Ours`);
  expect((await mate.visitor.reveal(paste, mate.auth)).json).toMatchObject({
    title: "Ours",
    files: [{ content: "two" }],
  });
  expectFailure(await shell.run(`offcut edit ${paste.key} --ttl 1h`), 4, "Only its author");
  expectFailure(await shell.run(`offcut rm ${paste.key}`), 4, "Only its author");

  await team.remove(mate);
  expectFailure(await shell.run(`offcut edit ${once.key}`), 4, "a limit on readings");
  expect(await shell.output(`offcut get ${once.key}`)).toBe("once");
});
