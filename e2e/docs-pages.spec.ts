import { EventEmitter, once } from "node:events";
import { expectNoAxeViolations } from "./support/accessibility";
import { apiMember } from "./support/api-member";
import { linker } from "./support/linker";
import { ADMIN_TOKEN } from "./support/site";
import { newTeam } from "./support/teams";
import { test } from "./support/terminal";
import { expect } from "./support/test";

for (const [name, path] of Object.entries({ Tools: "/docs", API: "/docs/api" })) {
  test(`${name} fits a phone, is accessible, copies, and loads nothing from elsewhere`, async ({
    page,
    context,
    site,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width: 320, height: 700 });
    const origins = new Set<string>();
    const errors: string[] = [];
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    // What the page's policy blocks is never requested, but is logged.
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

    await page.goto("/about");
    await page.getByRole("contentinfo").getByRole("link", { name }).click();
    await page.waitForURL(path);

    const first = page.getByRole("figure").first();
    await first.getByRole("button").click();
    await expect(first.getByRole("button")).toHaveText("Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain(site.url);
    expect(copied).toBe(await first.locator("pre").innerText());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect([...origins]).toEqual([site.url]);
    expect(errors).toEqual([]);
    await expectNoAxeViolations(page);
  });

  test(`${name} prints a host name only if no shell could act on it`, async ({ guest }) => {
    for (const host of ["paste.example.com", "[::1]:8080"]) {
      const reply = await guest.get(path, { "x-forwarded-host": host });
      expect(reply.text).toContain(`http://${host}/`);
      expect(reply.headers["cache-control"]).toContain("no-store");
    }
    for (const odd of ["'", '"', "$(id)", "`id`", "%", "|", " "]) {
      const { text } = await guest.get(path, { "x-forwarded-host": `odd-host${odd}x` });
      expect(text, odd).toContain("cannot go in a command");
      expect(text, odd).not.toContain("odd-host");
    }
  });
}

test("Copy is not offered until it would work", async ({ page }) => {
  const scripts = new EventEmitter();
  const released = once(scripts, "release");
  await page.route("**/*.js", (route) => released.then(() => route.continue()));
  await page.goto("/docs", { waitUntil: "commit" });
  const copy = page.getByRole("figure").first().getByRole("button");
  await expect(copy).toBeDisabled();

  scripts.emit("release");

  await expect(copy).toBeEnabled();
});

test("the reference gives every operation, with its fields and who may call it", async ({
  page,
  guest,
}) => {
  const { paths } = (await guest.get("/api/v1/openapi.json")).json;
  const operations = Object.keys(paths).flatMap((path) =>
    Object.keys(paths[path]).map((method) => `${method.toUpperCase()} ${path}`),
  );
  await page.goto("/docs/api");
  const headings = await page.getByRole("heading", { level: 3 }).allTextContents();
  expect(headings.toSorted()).toEqual(operations.toSorted());

  await page.getByRole("link", { name: "POST /api/v1/pastes Create a paste" }).click();

  const field = (name: string) => page.locator(`:target dt:has(:text-is("${name}")) + dd`).first();
  await expect(page.locator(":target")).toContainText(
    "Open to anyone. Also takes a member's API token.",
  );
  await expect(field("ttl_seconds")).toHaveText(
    "integer or null · 1 to 3,153,600,000 · Default: 31536000Null is never",
  );
  await expect(field("files[].content")).toHaveText("string");
  await expect(field("413")).toContainText("Too large");
  const blocking = page.locator("#post-api-v1-admin-blocklist");
  await expect(blocking).toContainText("Needs the site's ADMIN_TOKEN");
  await expect(blocking).toContainText("One of: word, domain, hash · Required");
});

test("the reference's examples run", async ({ page, site, terminal }) => {
  await page.goto(`${terminal.url}/docs/api`);
  // The admin's other calls would change the shared site, and only a hidden paste can be appealed.
  const examples = await page
    .locator("#pastes, #plain-text, [id^=get-api-v1-admin]")
    .locator("pre", { hasNotText: "/appeal" })
    .allTextContents();
  expect(examples.length).toBeGreaterThan(15);
  const member = await apiMember(site);
  const link_id = await (await linker(site)).shorten();
  const { slug } = await newTeam(site);

  for (const example of examples) {
    const { key, deleteToken } = await member.create({ files: [{ name: "a.py", content: "1\n" }] });
    const tokens = { TOKEN: member.token, DELETE_TOKEN: deleteToken, ADMIN_TOKEN };
    const { faults } = await terminal.run(example, { key, link_id, slug, name: "a.py", ...tokens });
    expect.soft(faults, example).toEqual([]);
  }
});
