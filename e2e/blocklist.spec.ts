import { randomUUID } from "node:crypto";
import { adminApi, adminCommand } from "./support/admin";
import { linkBecomes, linker } from "./support/linker";
import { newMember, signIn } from "./support/members";
import { expect, test } from "./support/test";

const press = (page, name: string) => page.getByRole("button", { name, exact: true }).click();
const newDomain = () => `d${randomUUID().slice(0, 8)}.example`;

async function hiddenPaste(visitor, content: string) {
  const paste = await visitor.create({ content });
  await expect.poll(async () => (await visitor.raw(paste)).status).toBe(451);
  return paste;
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(`with scripts ${javaScriptEnabled ? "on" : "off"}`, () => {
    test.use({ javaScriptEnabled });

    test("an admin blocks a pasted link's site, unblocks it, and restores what it hid", async ({
      site,
      guest,
      page,
    }) => {
      const [admin, domain] = [await newMember(site, "admin"), newDomain()];
      await signIn(page, admin);
      await page.goto("/admin/blocklist");
      await page.getByLabel("Kind").selectOption("Domain");
      await page.getByLabel("Value").fill(`https://www.${domain}./login`);
      await page.getByLabel("Label").fill("Fake bank");
      await press(page, "Block");
      await expect(page.getByRole("status")).toHaveText(
        `Blocked ${domain}, with all its pages and subdomains.`,
      );
      const row = page.getByRole("listitem").filter({ hasText: domain });
      await expect(row).toContainText("Fake bank");
      await expect(row).toContainText(new RegExp(`:\\d\\d( UTC)? · ${admin.email}`));
      const paste = await hiddenPaste(guest, `see http://pay.${domain}`);

      await press(page, `Unblock ${domain}`);
      const list = page.getByRole("form", { name: "Blocked", exact: true });
      await expect(list.getByRole("status")).toContainText("It hid 1 paste");
      expect(await guest.raw(paste)).toHaveStatus(451);
      await press(page, "Restore what it hid");

      await expect(list.getByRole("status")).toContainText("Restored 1 paste");
      expect(await guest.raw(paste)).toHaveStatus(200);
    });
  });
}

test("the API lists an entry as it was stored, and restores the short link that it hid @services", async ({
  site,
}) => {
  const [api, domain, owner] = [adminApi(site), newDomain(), await linker(site)];
  const listed = async () => (await api("GET", "/blocklist")).json.items;
  const entry = { kind: "domain", value: `.${domain.toUpperCase()}` };

  expect(await api("POST", "/blocklist", { ...entry, label: "Spam" })).toHaveStatus(204);
  expect(await listed()).toContainEqual({
    kind: "domain",
    value: domain,
    label: "Spam",
    by: "ADMIN_TOKEN",
    since: expect.any(String),
  });
  const code = await owner.shorten({ url: `https://${domain}/` });
  await linkBecomes(site, code, 451);

  expect(await api("DELETE", "/blocklist", entry)).toHaveStatus(204);
  expect(JSON.stringify(await listed())).not.toContain(domain);
  expect((await api("POST", "/blocklist/restore", entry)).json).toEqual({ restored: 1 });
  await linkBecomes(site, code, 302);

  expect(await api("POST", "/blocklist", { kind: "domain", value: "*.com" })).toBeProblem(
    400,
    /must be a domain/,
  );
});

test("the command says what it stored, and restores when asked to @services", async ({
  site,
  guest,
}) => {
  const domain = newDomain();
  const offcut = async (...words: string[]) => (await adminCommand(site.storage)(words)).stdout;

  expect(await offcut("block", "domain", `*.${domain}`, "--label", "Pills")).toContain(
    `Blocked ${domain},`,
  );
  expect(await offcut("blocklist")).toMatch(new RegExp(`domain  ${domain} .* command line  Pills`));
  const paste = await hiddenPaste(guest, domain);

  expect(await offcut("unblock", "domain", domain)).toContain("run this again with --restore");
  expect(await offcut("unblock", "domain", domain, "--restore")).toContain("Restored 1 paste");
  expect(await guest.raw(paste)).toServe(domain);
});
