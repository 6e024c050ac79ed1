import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { apiMember } from "./support/api-member";
import { newMember, signIn, submitSignIn } from "./support/members";
import { button, link, signedInOwner } from "./support/owner-pages";
import { actions } from "./support/reader-actions";
import { expect, test } from "./support/test";
import type { Visitor } from "./support/visitor";

// No test follows a link to its target.
const TARGET = "https://example.com/report?year=2026";

const newAlias = () => `a-${randomUUID().slice(0, 8)}`;
const address = (page: Page) => page.getByLabel("Web address");
const alert = (page: Page) => page.getByRole("main").getByRole("alert");
const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function shorten(visitor: Visitor, token, fields: object): Promise<string> {
  const reply = await visitor.send("POST", "/api/v1/links", token, JSON.stringify(fields));
  expect(reply).toHaveStatus(201);
  return reply.json.link_id;
}

test.use({ viewport: { width: 390, height: 800 } });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a guest signs in, and makes, changes and deletes a link", async ({
      page,
      site,
      guest,
    }) => {
      const alias = newAlias();
      const leadsTo = async () => (await guest.get(`/s/${alias}`)).headers.location;
      await page.goto(`/links?url=${encodeURIComponent(TARGET)}`);
      await submitSignIn(page, await newMember(site));
      await expect(address(page)).toHaveValue(TARGET);
      await expect(page.getByText("No short links yet")).toBeVisible();

      await address(page).fill("example.com/a example.org/b");
      await page.getByLabel("Alias").fill(alias);
      await page.getByLabel("Expiry").selectOption("1w");
      await button(page, "Shorten").click();
      await expect(alert(page)).toContainText(/^The web address must be one/);
      await expect(address(page)).toHaveValue("example.com/a example.org/b");

      await address(page).fill(TARGET.replace("https://", ""));
      await button(page, "Shorten").click();
      await expect(page.getByLabel("Your new link")).toHaveText(`${site.url}/s/${alias}`);
      await expect(address(page)).toHaveValue("");
      await expect(page.getByRole("listitem")).toContainText("0 visits · Expires in 7 days");
      expect(await leadsTo()).toBe(TARGET);

      await link(page, "Change").click();
      await page.waitForURL(`/links/${alias}`);
      await address(page).fill("https://example.org/");
      await button(page, "Save").click();
      await expect(page.getByRole("status")).toHaveText("Saved.");
      await expect(page.getByLabel("Expiry")).toContainText("expires in 7 days");
      await expect.poll(leadsTo).toBe("https://example.org/");
      await page.getByLabel("Expiry").selectOption("never");
      await button(page, "Save").click();
      await expect(page.getByLabel("Expiry")).toContainText("never expires");

      await link(page, "Back to links").click();
      await button(page, "Delete").click();
      await expect(page.getByRole("dialog")).toContainText("alias cannot be used again");
      await button(page, "Delete for good").click();
      await expect(page.getByText(`Deleted /s/${alias}.`)).toBeVisible();
      await address(page).fill(TARGET);
      await page.getByLabel("Alias").fill(alias);
      await button(page, "Shorten").click();
      await expect(alert(page)).toContainText("That alias is taken");

      expect((await page.goto(`/s/${alias}`))?.status()).toBe(404);
      await expect(page.getByText("There is no such short link")).toBeVisible();
    });
  });
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("what was typed outlasts the end of a session", async ({ page, site }) => {
    const [member, alias] = [await newMember(site), newAlias()];
    async function sendSignedOut(name: string, url: string) {
      await address(page).fill(url);
      await page.getByLabel("Expiry").selectOption("1w");
      await page.context().clearCookies();
      await button(page, name).click();
      await submitSignIn(page, member);
      await expect(address(page)).toHaveValue(url);
      await expect(page.getByLabel("Expiry")).toHaveValue("1w");
      await button(page, name).click();
    }
    await page.goto("/links");
    await submitSignIn(page, member);

    await page.getByLabel("Alias").fill(alias);
    await sendSignedOut("Shorten", `${TARGET}&q=a+b%20c#d`);
    await expect(page.getByLabel("Your new link")).toHaveText(`${site.url}/s/${alias}`);

    await page.goto(`/links/${alias}`);
    await sendSignedOut("Save", "https://example.org/");
    await expect(page.getByRole("status")).toHaveText("Saved.");
  });
});

test("a member pages, searches, copies a link and saves its QR code", async ({ page, site }) => {
  const { visitor, token } = await signedInOwner(page, site, "admin");
  const code = await shorten(visitor, token, { url: `${TARGET}&${"x".repeat(1900)}` });
  const more = () => shorten(visitor, token, { url: "https://example.org/" });
  await Promise.all(Array.from({ length: 50 }, more));
  const rows = page.getByRole("listitem");
  await page.goto("/links");
  await expect(rows).toHaveCount(50);
  await link(page, "Older").click();
  await expect(rows).toHaveText([new RegExp(code)]);
  await page.getByRole("searchbox").fill("wombat");
  await button(page, "Search").click();
  await expect(page.getByText("Nothing matches.")).toBeVisible();
  await expect(link(page, "Show all links")).toBeVisible();
  await page.getByRole("searchbox").fill("report");
  await button(page, "Search").click();
  await expect(rows).toHaveText([new RegExp(code)]);
  expect(await overflow(page)).toBe(0);
  await expectNoAxeViolations(page);

  await button(page, "Copy").click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await actions(page).clipboard()).toBe(`${site.url}/s/${code}`);
  await button(page, "QR code").click();
  const started = page.waitForEvent("download");
  await link(page, "Download SVG").click();
  const fromApi = await visitor.get(`/api/v1/links/${code}/qr`, token);
  expect(await readFile(await (await started).path(), "utf8")).toBe(fromApi.text);
});

test("a public paste offers a short link, and an unlisted one is refused", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const unlisted = await owner.create({ content: "x" });
  await page.goto(`/${unlisted}`);
  await button(page, "Manage").click();
  await expect(link(page, "Statistics")).toBeVisible();
  await expect(link(page, "Short link")).toBeHidden();
  await page.goto(`/links?url=${site.url}/${unlisted}`);
  await button(page, "Shorten").click();
  await expect(alert(page)).toContainText(/^A short link .* only to a public paste/);

  const key = await owner.create({ content: "x", visibility: "public" });
  await page.goto(`/${key}`);
  await button(page, "Manage").click();
  await link(page, "Short link").click();
  await button(page, "Shorten").click();
  await expect(page.getByRole("listitem")).toContainText(`${site.url}/${key}`);
});

test("a link is previewed, reported, hidden and appealed", async ({ page, site, guest }) => {
  const owner = await apiMember(site);
  const code = await shorten(owner.visitor, owner.auth, {
    url: `https://bücher.example/${"x".repeat(300)}`,
    ttl_seconds: 3600,
  });
  const host = "xn--bcher-kva.example";
  await page.goto(`/s/${code}+`);
  await expect(page.getByText(host, { exact: true })).toBeVisible();
  await expect(page.getByText("The short link expires")).toBeVisible();
  await expect(link(page, "Continue")).toHaveAttribute("href", new RegExp(`^https://${host}/x`));
  await expect(link(page, "Continue")).toHaveAttribute("rel", "noreferrer nofollow");
  expect(await overflow(page)).toBe(0);
  await expectNoAxeViolations(page);
  await link(page, "Report this link").click();
  await page.getByLabel("Spam or a scam").check();
  await button(page, "Send report").click();
  await expect(page.getByText("The short link is now in the moderators' queue")).toBeVisible();

  await signIn(page, await newMember(site, "admin"));
  expect((await page.goto(`/links/${code}`))?.status()).toBe(404);
  await page.goto("/admin/queue");
  await expect(page.getByText(`short link /s/${code}`)).toBeVisible();
  expect(await overflow(page)).toBe(0);
  await page.getByLabel("or a short link").fill(`${site.url}/s/${code}+`);
  await button(page, "Look up").click();
  await page.getByLabel("Reason, for its author").fill("No advertising.");
  await button(page, "Hide").click();
  await expect(page.getByRole("status")).toHaveText("It is hidden.");
  expect(await overflow(page)).toBe(0);
  await page.goto("/admin/audit");
  await expect(page.getByRole("listitem").first()).toContainText(`short link s/${code}`);
  for (const path of [`/s/${code}`, `/s/${code}+`]) {
    const reply = await guest.get(path);
    expect(reply).toHaveStatus(451);
    expect(reply.text).not.toMatch(/bcher|No advertising/);
  }

  await page.context().clearCookies();
  await page.goto(`/s/${code}+`);
  await link(page, "It is mine: see why").click();
  await submitSignIn(page, owner);
  await expect(page.getByText("Why your short link is hidden: No advertising.")).toBeVisible();
  await page.getByText("Appeal", { exact: true }).click();
  await page.getByLabel("Why should it be restored?").fill("It is a library.");
  await button(page, "Send appeal").click();
  await expect(page.getByText("Your appeal has been sent")).toBeVisible();
  await link(page, "Links").click();
  await expect(page.getByRole("listitem")).toContainText("Hidden: No advertising.");
});
