import { expectNoAxeViolations } from "./support/accessibility";
import { account } from "./support/account-pages";
import { adminApi, adminCommand } from "./support/admin";
import { newEmail, newMember, signIn } from "./support/members";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

test("the first admin comes from the link printed at start, not from joining first", async ({
  startSite,
  page,
}) => {
  const site = await startSite();
  const links = () => site.log.match(/(?<=^This site has no admin.*)http\S+/gm) ?? [];
  await expect.poll(links).toHaveLength(1);
  const [link = ""] = links();
  await newMember(site);

  await page.goto(link);
  await page.getByLabel("E-mail address").fill(newEmail());
  await page.locator("[type=password]").fill("a long password");
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.href !== link);
  await page.goto(`${site.url}/admin`);
  await expect(page.getByRole("main").getByRole("listitem")).toContainText(["Admin", "Free"]);

  await site.stop();
  await site.start();
  await site.stop();
  expect(links()).toHaveLength(1);
  expect(site.log.split(new URL(link).pathname), "it is in no other line").toHaveLength(2);
});

test("a lone admin cannot lock themselves out, by any way", async ({ startSite, page }) => {
  const site = await startSite();
  const [admin, me] = [await newMember(site, "admin"), account(page, site)];
  await signIn(page, admin, site);
  await me.open("/admin");
  await page.getByText(admin.email).first().click();

  await me.press("Disable");
  const question = page.getByRole("dialog");
  await expect(question).toContainText("your own account");
  await me.press("Disable the account");
  await expect(me.error).toContainText("no admin who can sign in");

  await me.open("/account");
  await page.getByText("Delete my account").click();
  await me.fill("Your password", admin.password);
  await me.press("Delete everything for good");
  await expect(me.error).toContainText("no admin who can sign in");

  const auth = bearer(admin.token);
  const own = { key: (await site.visitor().tryCreate({ content: "mine" }, auth)).json.paste_id };
  const ban = await adminApi(site)("POST", `/pastes/${own.key}/ban-account`);
  expect(ban).toBeProblem(409, /no admin who can sign in/);
  expect(await site.visitor().raw(own)).toServe("mine");

  const command = await adminCommand(site.storage)(["plan", admin.email, "free"]);
  expect(command).toMatchObject({ status: 1, stderr: expect.stringContaining("no admin") });
  expect((await me.open("/admin"))?.status()).toBe(200);
});

test("a double tap cannot answer the question that it opens", async ({ site, page }) => {
  const [admin, member] = [await newMember(site, "admin"), await newMember(site)];
  await signIn(page, admin);
  await page.goto(`/admin?q=${member.email}`);
  await page.getByText(member.email).first().click();

  const underFinger = await page
    .getByRole("button", { name: "Disable", exact: true })
    .evaluate((opener: HTMLElement) => {
      opener.click();
      opener.click();
      const answer = document.querySelector(":popover-open [value=disable]")!;
      const { x, y, width, height } = answer.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.tagName;
    });

  expect(underFinger).toBe("DIALOG");
});

test("to anyone but an admin, the pages and their actions do not exist", async ({
  site,
  guest,
  page,
}) => {
  const api = adminApi(site);
  const [admin, email] = [await newMember(site, "admin"), newEmail()];
  await newMember(site, "admin");
  expect(await guest.get("/admin")).toHaveStatus(404);
  await signIn(page, admin);
  await page.goto("/admin");

  await api("PATCH", `/users/${admin.email}`, { plan: "paid" });
  await page.getByLabel("E-mail address").fill(email);
  const answered = page.waitForResponse((response) => response.request().method() === "POST");
  await page.getByRole("button", { name: "Invite" }).click();

  expect((await answered).status()).toBe(404);
  expect((await api("GET", `/users?q=${email}`)).json.items).toEqual([]);
  expect((await page.goto("/admin"))?.status()).toBe(404);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled, viewport: { width: 375, height: 740 } });

    test("an admin invites, finds and manages a member", async ({ site, guest, page }) => {
      const [admin, email] = [await newMember(site, "admin"), newEmail()];
      const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
      const row = page.getByRole("listitem").filter({ hasText: email });
      await signIn(page, admin);
      await page.goto("/admin");

      await page.getByLabel("E-mail address").fill(admin.email);
      await press("Invite");
      await expect(page.getByRole("main").getByRole("alert")).toContainText("already");
      await expect(page.getByLabel("E-mail address")).toHaveValue(admin.email);

      await page.getByLabel("E-mail address").fill(email);
      await press("Invite");
      expect((await guest.get(await page.getByLabel("Link").inputValue())).text).toContain(email);
      await expect(row).toBeVisible();

      await page.getByRole("searchbox").fill(email);
      await press("Search");
      await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(1);
      await row.locator("summary").click();
      await row.getByLabel("Plan").selectOption("Paid");
      await press("Set plan");
      await expect(row.locator("summary")).toContainText("Paid");

      await press("Make reset link");
      expect((await guest.get(await row.getByLabel("Link").inputValue())).text).toContain(email);
      if (javaScriptEnabled) await expectNoAxeViolations(page);

      await press("Disable");
      await expect(page.getByRole("dialog", { name: "Disable this account?" })).toContainText(
        email,
      );
      await expect(row.locator("summary")).not.toContainText("Disabled");
      await press("Disable the account");
      await expect(row.locator("summary")).toContainText("Disabled");
      await press("Enable");
      await expect(row.locator("summary")).not.toContainText("Disabled");
    });
  });
}
