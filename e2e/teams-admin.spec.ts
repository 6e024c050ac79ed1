import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi, adminCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { newEmail, newMember, signIn } from "./support/members";
import { button, link } from "./support/owner-pages";
import { newSlug, newTeam } from "./support/teams";
import { expect, test } from "./support/test";

test("the admin API makes, fills and removes a team, and each call is safe to repeat @services", async ({
  site,
}) => {
  const admin = adminApi(site);
  const [stays, leaves] = [await apiMember(site), await apiMember(site)];
  const slug = newSlug();
  const team = `/teams/${slug}`;
  const twice = async (...call: Parameters<typeof admin>) => {
    for (const reply of await Promise.all([admin(...call), admin(...call)]))
      expect(reply).toHaveStatus(204);
  };
  const teamsOf = async ({ visitor, auth }) =>
    (await visitor.get("/api/v1/teams", auth)).json.items;

  await twice("PUT", team);
  await twice("PUT", team, { name: " Équipe\tops " });
  await twice("PUT", team);
  await twice("PUT", `${team}/members/${stays.email.toUpperCase()}`);
  const [{ user_id }] = (await admin("GET", `/users?q=${leaves.email}`)).json.items;
  await twice("PUT", `${team}/members/${user_id}`);
  expect(await teamsOf(leaves)).toEqual([{ slug, name: "Équipe ops" }]);
  const kept = await stays.create({ content: "kept", team: slug });
  await leaves.create({ content: "orphaned", team: slug });

  await twice("DELETE", `${team}/members/${leaves.email}`);
  expect(await teamsOf(leaves)).toEqual([]);
  expect((await admin("GET", team)).json).toMatchObject({
    members: [{ email: stays.email, by_provider: false }],
    pastes: { kept: 1, deleted: 1 },
  });
  expect((await admin("GET", "/teams")).json.items).toContainEqual({
    slug,
    name: "Équipe ops",
    group: null,
    member_count: 1,
  });

  expect(await admin("DELETE", team)).toHaveStatus(204);
  await twice("DELETE", team);
  expect(await admin("GET", team)).toBeProblem(404);
  expect((await stays.visitor.details(kept, stays.auth)).json.visibility).toBe("private");
  const { items } = (await admin("GET", "/audit")).json;
  const logged = items.filter(({ action, subject }) => `${action} ${subject}`.includes(slug));
  expect(logged.map(({ action }) => action).toReversed()).toEqual([
    "make team",
    "rename team",
    `add to team ${slug}`,
    `add to team ${slug}`,
    `remove from team ${slug}`,
    "remove team",
  ]);
});

test("a bad slug, name, team or user is refused with its cause, and so is a member", async ({
  site,
}) => {
  const admin = adminApi(site);
  const member = await apiMember(site);
  const { slug } = await newTeam(site);

  for (const bad of ["Ops", "a%20b", "-ops", "a%00", "x".repeat(65)])
    expect((await admin("PUT", `/teams/${bad}`)).json.detail).toContain("slug: must be");
  for (const name of [" ", "x".repeat(61), "ops@example.com"])
    expect((await admin("PUT", `/teams/${slug}`, { name })).json.detail).toContain("name: must");
  for (const method of ["PUT", "DELETE"]) {
    const codeOf = async (path: string) => (await admin(method, `/teams/${path}`)).json.code;
    expect(await codeOf(`no%00ne/members/${member.email}`)).toBe("no_such_team");
    expect(await codeOf(`${slug}/members/${newEmail()}`)).toBe("no_such_user");
  }
  const asMember = adminApi(site, member.auth);
  expect(await asMember("PUT", `/teams/${slug}/members/${member.email}`)).toBeProblem(403);
  expect(await site.visitor().get("/api/v1/teams")).toBeProblem(401);
});

test("someone who only typed an address is not added to a team by it", async ({ site, page }) => {
  const email = newEmail();
  await page.goto("/sign-up");
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel(/^Password/).fill("a long password");
  await page.getByRole("main").getByRole("button").first().click();
  await page.waitForURL("/mine");
  const members = `/teams/${(await newTeam(site)).slug}/members`;

  const refused = await adminApi(site)("PUT", `${members}/${email}`);

  expect(refused).toBeProblem(409);
  const [id] = /[\da-f-]{36}/.exec(refused.json.detail);
  expect(await adminApi(site)("PUT", `${members}/${id}`)).toHaveStatus(204);
});

test("the command manages teams, and says what a removal would do before it does it", async ({
  site,
}) => {
  const offcut = adminCommand(site.storage);
  const [first, second] = [await apiMember(site), await apiMember(site)];
  const slug = newSlug();
  const team = async (...args: string[]) => (await offcut(["team", ...args])).stdout;

  await team("make", slug, "Night shift");
  await team("add", slug, first.email, second.email);
  await second.create({ content: "handover", team: slug });
  await team("remove", slug, second.email);
  expect(await team("members", slug)).toBe(`by hand   ${first.email}\n`);

  const warned = await offcut(["team", "delete", slug]);
  expect(warned.status).not.toBe(0);
  expect(warned.stderr).toMatch(/1 paste will be deleted.*--yes/);
  expect(await team("list")).toMatch(new RegExp(`^${slug} +1  Night shift$`, "m"));
  await team("delete", slug, "--yes");
  expect(await adminApi(site)("GET", `/teams/${slug}`)).toBeProblem(404);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("the admin's page takes a team from its making to its removal", async ({ site, page }) => {
      const member = await apiMember(site);
      await signIn(page, await newMember(site, "admin"));
      const slug = newSlug();
      const alert = page.getByRole("main").getByRole("alert");
      const name = page.getByLabel("Name", { exact: true });
      const newcomer = page.getByLabel("E-mail address or id");
      await page.goto("/admin");
      await link(page, "Teams").click();

      await name.fill("開発");
      await button(page, "Make team").click();
      await expect(alert).toContainText("The slug must be");
      await expect(name).toHaveValue("開発");
      await page.getByLabel("Slug").fill(slug);
      await button(page, "Make team").click();
      await page.waitForURL(`/admin/teams/${slug}`);

      await name.fill("<b>Dev</b>");
      await button(page, "Rename").click();
      await expect(page.getByText("It is now called <b>Dev</b>.")).toBeVisible();
      await newcomer.fill("nobody@example.com");
      await button(page, "Add").click();
      await expect(alert).toHaveText("There is no such member.");
      await newcomer.fill(` ${member.email} `);
      await button(page, "Add").click();
      await expect(button(page, `Remove ${member.email}`)).toBeVisible();
      if (javaScriptEnabled) await expectNoAxeViolations(page);

      // The page says that there is nothing to lose, which stops being true behind its back.
      await member.create({ content: "late", team: slug });
      await adminApi(site)("DELETE", `/teams/${slug}/members/${member.email}`);
      const remove = async () => {
        await button(page, "Remove the team").click();
        await button(page, "Remove the team for good").click();
      };
      await remove();
      await expect(alert).toContainText("nothing was done");
      await expect(page.getByText("1 paste will be deleted").first()).toBeVisible();
      await remove();
      await page.waitForURL("/admin/teams");
      await expect(page.getByText(slug)).toHaveCount(0);
    });
  });
}
