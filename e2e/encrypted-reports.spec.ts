import type { Page } from "@playwright/test";
import { caseOf, report } from "./support/abuse";
import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi, adminCommand } from "./support/admin";
import { ageFileOf, asFiles, createEncrypted, newSecret, proving } from "./support/encrypted";
import { newMember, signIn } from "./support/members";
import { button, link } from "./support/owner-pages";
import { recordSent } from "./support/sent";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

const NO_KEY = "This paste is encrypted, and no key was given";

async function expectCaseToShow(page: Page, key: string, text: string): Promise<void> {
  await page.goto(`/admin/case?link=${key}`);
  await expect(page.getByText(text)).toBeVisible();
}

test("a moderator reads a paste only once a reporter chooses to give its key", async ({
  site,
  guest,
  page,
}) => {
  const admin = await newMember(site, "admin");
  const paste = await createEncrypted(guest, await newMember(site), undefined, {
    burn_after_reading: true,
  });
  const { key, secret } = paste;
  const choice = page.getByRole("checkbox", { name: "Give the moderators the key" });
  async function send(givesKey: boolean): Promise<void> {
    await page.goto(paste.path);
    await expect(link(page, "Report")).toHaveAttribute("href", /#k=/);
    await link(page, "Report").click();
    await expect(choice).not.toBeChecked();
    await choice.setChecked(givesKey);
    await page.getByLabel("Malware").check();
    await page.getByLabel("Details").fill(`See ${site.url}${paste.path}.`);
    await expectNoAxeViolations(page);
    await button(page, "Send report").click();
    await expect(page.getByText("Report sent")).toBeVisible();
  }
  await signIn(page, admin);
  const sent = recordSent(page);

  await send(false);
  await expectCaseToShow(page, key, NO_KEY);
  await expect(button(page, "Block this text")).toHaveCount(0);
  expect(await page.content()).not.toContain("age-encryption.org");
  expect(await sent()).not.toContain(secret);

  await send(true);
  await expectCaseToShow(page, key, "the launch code");
  expect(await caseOf(site, paste)).toMatchObject({
    key_given: true,
    reports: [{ details: `See ${site.url}/${key}.` }],
  });
  expect(await guest.details(paste)).toHaveStatus(200);

  await button(page, "Leave it up").click();
  await expect(page.getByText(NO_KEY)).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the link is pasted into the form, and a wrong one loses nothing", async ({
    site,
    guest,
    page,
  }) => {
    const paste = await createEncrypted(guest, await newMember(site));
    const field = page.getByLabel("Its whole link");
    const cut = site.url + paste.path.slice(0, -3);
    await page.goto(`/report/${paste.key}`);
    await page.getByLabel("Malware").check();
    await page.getByLabel("Details").fill("It wipes the disk");
    await page.getByText("Is the paste encrypted?").click();
    await field.fill(cut);
    await button(page, "Send report").click();

    await expect(page.getByRole("main").getByRole("alert")).toContainText("cut short");
    await expect(field).toHaveValue(cut);
    await field.fill(site.url + paste.path);
    await button(page, "Send report").click();
    await expect(page.getByText("Report sent")).toBeVisible();
    expect(await caseOf(site, paste)).toMatchObject({
      key_given: true,
      reports: [{ reason: "malware", details: "It wipes the disk" }],
    });
  });
});

test("only the right key is taken, nothing shows it, and it lasts through an appeal @services", async ({
  site,
  guest,
  page,
}) => {
  const [owner, admin] = [await newMember(site), adminApi(site)];
  const paste = await createEncrypted(guest, owner);
  const { key, secret } = paste;
  const give = (encryption_key: string, to: { key: string } = paste) =>
    report(site.visitor(), to, {
      reason: "spam",
      details: `It opens with ${secret}`,
      encryption_key,
    });

  expect(await give(newSecret())).toBeProblem(400, /key of another paste/);
  expect(await give(`${site.url}/${key}`)).toBeProblem(400, /lacks its key/);
  expect(await give(secret, await guest.create())).toBeProblem(400, /not encrypted/);
  expect(await caseOf(site, paste)).toBeUndefined();
  expect(
    await give(` AGE-SECRET-KEY-${secret.slice(0, 30)}\r\n${secret.slice(30)}\n`),
  ).toHaveStatus(202);
  expect(await admin("POST", `/pastes/${key}/block`)).toBeProblem(400, /cannot be blocked/);

  await signIn(page, await newMember(site, "admin"));
  expect(
    await admin("POST", `/pastes/${key}/takedown`, { reason: `See ${paste.path}, or ${secret}` }),
  ).toHaveStatus(204);
  await expectCaseToShow(page, key, "closed to moderators");

  const asOwner = (method: string, path: string, body: object) =>
    guest.send(
      method,
      `/api/v1/pastes/${key}${path}`,
      { ...bearer(owner.token), ...proving(secret) },
      JSON.stringify(body),
    );
  const files = asFiles(ageFileOf({ "note.txt": "nothing to see" }, secret));
  expect(await asOwner("PATCH", "", { files })).toHaveStatus(200);
  expect(await asOwner("POST", "/appeal", { message: `Mended: ${paste.path}` })).toHaveStatus(202);
  await expectCaseToShow(page, key, "nothing to see");

  const { stdout } = await adminCommand(site.storage)(["case", site.url + paste.path]);
  expect(stdout).toMatch(
    /give key.*Read with the key that a reporter gave.*It is encrypted, and a reporter gave its key/s,
  );
  const shown = [
    await admin("GET", `/audit?paste_id=${key}`),
    await admin("GET", `/pastes/${key}`),
  ];
  expect(shown.map(({ text }) => text).join() + stdout + site.log).not.toContain(secret);
});
