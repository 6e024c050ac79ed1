import { hideByReports } from "./support/abuse";
import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi } from "./support/admin";
import { editor } from "./support/editor-page";
import { link, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

test("Recent and its feed list public pastes alone, and drop a hidden one at once", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const guest = site.visitor();
  await page.goto(site.url);
  await link(page, "Recent").click();
  await expect(page.getByRole("heading", { name: "No public pastes yet" })).toBeVisible();

  const title = "<b>Fish</b> & chips";
  const open = { content: "print(1)\n", language: "python", visibility: "public" };
  for (const closed of [
    { visibility: "unlisted" },
    { password: "p" },
    { burn_after_reading: true },
  ])
    await guest.create({ ...open, ...closed });
  const { key } = await guest.create({ ...open, title });
  await expect.poll(async () => (await guest.get("/recent")).text).toContain(key);

  expect((await page.reload())?.headers()["cache-control"]).toContain("no-store");
  await expect(page.getByRole("listitem")).toHaveText([`${title}Python · 9 bytes · just now`]);
  await expectNoAxeViolations(page);
  const feedPath = await page
    .locator('head link[type="application/atom+xml"]')
    .getAttribute("href");
  const feed = await guest.get(feedPath ?? "");
  expect(feed.headers["content-type"]).toContain("application/atom+xml");
  const entries = await page.evaluate(
    (xml) =>
      [
        ...new DOMParser()
          .parseFromString(xml, "text/xml")
          .querySelectorAll("entry :is(id, title)"),
      ].map(({ textContent }) => textContent),
    feed.text,
  );
  expect(entries).toEqual([`${site.url}/${key}`, title]);

  await hideByReports(site, key);
  for (const path of ["/recent", "/recent/feed"])
    expect((await guest.get(path)).text).not.toContain(key);
});

test("About and the editor follow the operator's settings", async ({ page, startSite }) => {
  const site = await startSite({ CONTACT: "abuse@example.com", GUEST_MAX_TTL_SECONDS: "7200" });
  const form = editor(page);
  await form.open(site.url);
  await expect(form.expires.getByRole("option")).toHaveText([
    "Keep 10 min",
    "Keep an hour",
    "Keep 2 hours",
  ]);
  await form.text.fill("brief");
  const { json } = await site.visitor().details(await form.submit());
  expect(Date.parse(json.expires_at) - Date.parse(json.created_at)).toBe(7_200_000);

  await link(page, "About").click();
  await expect(link(page, "abuse@example.com")).toHaveAttribute("href", "mailto:abuse@example.com");
  await expect(page.getByRole("main")).toContainText("kept for at most 2 hours");
  await expect(page.getByRole("main")).toContainText("Nothing is sent to an outside scanner");
  await expectNoAxeViolations(page);

  await signedInOwner(page, site);
  await form.open(site.url);
  await expect(form.expires).toHaveValue("1y");
});

test("on a phone the footer hides nothing and is not hidden, and an embed has none", async ({
  page,
  guest,
}) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto("/");
  await expect(editor(page).create).toBeInViewport({ ratio: 1 });

  const { key } = await guest.create();
  await page.goto(`/embed/${key}`);
  await expect(page.getByRole("contentinfo")).toBeHidden();
  await page.goto(`/${key}`);
  await link(page, "About").click();
  await expect(page).toHaveURL("/about");
});

test("a guest is told of a pause before typing, and a member is not", async ({ page, site }) => {
  await signedInOwner(page, site);
  await adminApi(site)("PUT", "/guest-pause", { paused: true });

  await page.goto("/");
  await expect(page.getByRole("main")).not.toContainText("paused");
  await page.context().clearCookies();
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Pasting without an account is paused");
  await adminApi(site)("PUT", "/guest-pause", { paused: false });
});
