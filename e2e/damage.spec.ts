import { randomBytes } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { Redis } from "ioredis";
import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi, adminCommand, offcutCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { backUp, keyOfSite } from "./support/backup";
import { withObject } from "./support/damage";
import { editor } from "./support/editor-page";
import { newMember, signIn } from "./support/members";
import { button, link, saveEdit, signedInOwner } from "./support/owner-pages";
import { reader } from "./support/pages";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { asShell } from "./support/visitor";

/** Too large for Redis, where a scan might leave a good copy before the harm is done. */
const LARGE = randomBytes(150_000)
  .toString("base64")
  .replace(/.{100}/g, "$&\n");

test("every way out says that a paste is damaged, and none says to try again @services", async ({
  site,
  guest,
}) => {
  const paste = await withObject(site.storage, () => guest.create({ content: LARGE }));
  const { key } = paste;
  const paths = ["", "raw/", "dl/", "embed/", "documents/", "raw.php?i="];

  for (const harm of [paste.flipBit, paste.lose]) {
    await harm();
    const replies = [
      ...(await Promise.all(paths.map((path) => guest.get(`/${path}${key}`)))),
      await guest.get(`/${key}`, asShell),
      await guest.reveal(paste),
    ];
    for (const reply of replies) {
      expect(reply).toHaveStatus(500);
      expect(reply.text).toContain("damaged on the server");
      expect(reply.text).not.toContain("Try again");
      expect(reply.headers["retry-after"]).toBeUndefined();
      expect(reply.headers["cache-control"]).toContain("no-store");
    }
  }
  expect((await guest.reveal(paste)).json.code).toBe("damaged");
  expect(await adminApi(site)("POST", `/pastes/${key}/block`)).toBeProblem(500, /damaged/);
  for (const flags of [[], ["--tail", "1"], ["--errors"]]) {
    const got = await offcutCommand(site.storage)(["get", `${site.url}/${key}`, ...flags]);
    expect(got).toMatchObject({ status: 5, stderr: expect.stringContaining("damaged") });
  }
  expect(site.log).toContain(`${paste.objectId} is missing`);
  expect(site.log).not.toContain(key);

  await paste.mend();
  expect(await guest.raw(paste)).toServe(LARGE);
});

test("a damaged burn paste says so, and does not burn", async ({ site, guest, page }) => {
  const paste = await withObject(site.storage, () =>
    guest.create({ content: "once", burn_after_reading: true }),
  );
  await paste.flipBit();

  expect(await guest.raw(paste, asShell)).toBeErrorLine(500, /damaged/);
  await reader(page).open(paste.key);
  await reader(page).reveal.click();
  await expect(page.getByRole("heading", { name: "Damaged" })).toBeVisible();
  await expectNoAxeViolations(page);

  await paste.mend();
  expect(await guest.raw(paste, asShell)).toServe("once");
});

test("by API, the owner can make a damaged paste private, replace it and delete it @services", async ({
  site,
}) => {
  const owner = await apiMember(site);
  const paste = await withObject(site.storage, () => owner.create({ content: "text" }));
  await paste.lose();

  expect(await owner.edit(paste, { visibility: "private" })).toHaveStatus(200);
  expect(await site.visitor().raw(paste)).toHaveStatus(404);
  expect(await owner.visitor.raw(paste, owner.auth)).toBeErrorLine(500, /damaged/);
  expect(await owner.edit(paste, { content: "text" })).toHaveStatus(200);
  expect(await owner.visitor.raw(paste, owner.auth)).toServe("text");
  expect(await owner.visitor.delete(paste)).toHaveStatus(204);
});

test("a guest's damaged paste can be claimed, made private and replaced in the editor @services", async ({
  site,
  page,
}) => {
  const form = editor(page);
  await form.open();
  await form.text.fill("lost words");
  await form.password.fill("a password");
  const { key, lose } = await withObject(site.storage, form.submit);
  await lose();
  await signIn(page, await newMember(site));
  await page.goto("/mine");
  await button(page, "Add to my account").click();
  await expect(page.getByText("Added 1 paste")).toBeVisible();

  await page.goto(`/${key}`);
  await expect(link(page, "Edit")).toBeVisible();
  await form.open(`/edit/${key}`);
  await expect(form.error).toContainText("The text of this paste is damaged");
  await form.visibility.selectOption("private");
  await saveEdit(page, key);
  await expect(form.ownerMenu).toContainText("Private");
  await expect(page.getByRole("heading", { name: "Damaged" })).toBeVisible();

  await form.open(`/edit/${key}`);
  await form.text.fill("new words");
  await saveEdit(page, key);
  expect(await reader(page).texts()).toEqual(["new words"]);

  await page.goto(`/edit/${key}/history?revision=1`);
  await expect(page.getByText("Damaged", { exact: true })).toBeVisible();
  await expect(page.getByText("The changes cannot be shown")).toBeVisible();
  await button(page, "Restore").click();
  await expect(form.error).toContainText("damaged");
  expect((await page.request.get(`/api/editor/${key}/1/0`)).status()).toBe(500);
});

test("an edit never saves a damaged file as an empty one", async ({ site, page }) => {
  const owner = await signedInOwner(page, site);
  const kept = { name: "kept.txt", content: "kept" };
  const key = await owner.create({ files: [kept] });
  const files = [kept, { name: "lost.txt", content: LARGE }];
  await (await withObject(site.storage, () => owner.revise(key, { files }))).flipBit();
  const form = editor(page);
  const { boxes } = form;

  await form.open(`/edit/${key}`);
  await boxes.first().fill("edited");
  await button(page, "Save").click();
  await expect(form.error.last()).toContainText("lost.txt is damaged. To change any file");

  await boxes.last().fill("found");
  await saveEdit(page, key);
  expect(await reader(page).texts()).toEqual(["edited", "found"]);
});

test("check, backup and export name the damaged pastes, and keep all the rest @services", async ({
  startSite,
  newStorage,
}) => {
  test.slow();
  const site = await startSite();
  const { storage } = site;
  const owner = await apiMember(site);
  const create = (fields: object) => withObject(storage, () => owner.create(fields));
  const whole = await create({ content: "whole" });
  const burning = await create({ content: "once", burn_after_reading: true });
  const flipped = await create({ content: "flipped" });
  const lost = await create({ content: "lost" });
  const edited = await create({ content: "old" });
  await owner.edit(edited, { content: "new" });
  const check = (...flags: string[]) => adminCommand(storage)(["check", ...flags]);
  expect(await check()).toEqual({
    status: 0,
    stdout: "",
    stderr: "Pastes checked: 5. Damaged: 0.\n",
  });
  const file = await backUp(storage);
  const older = await readFile(file);

  await Promise.all([flipped.flipBit(), lost.lose(), edited.lose()]);
  const keys = [flipped.key, lost.key, edited.key].toSorted();
  const keysIn = (text: string) => text.match(/^\w{10}$/gm)?.toSorted();

  const checked = await check();
  expect([checked.status, keysIn(checked.stdout)]).toEqual([1, keys]);
  expect(checked.stderr).toContain(`revision 1, the object ${flipped.objectId} is damaged`);

  const zip = unzipSync((await owner.visitor.get("/api/v1/account/export", owner.auth)).bytes);
  const { "index.json": index, "DAMAGED.txt": notice, ...texts } = zip;
  const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();
  expect(Object.values(texts).map(textOf).toSorted()).toEqual(["new", "once", "whole"]);
  expect(
    textOf(notice)
      .match(/(?<=^Paste )\w+/gm)
      ?.toSorted(),
  ).toEqual(keys);
  expect(textOf(index).match(/"damaged":true/g)).toHaveLength(3);

  const backUpAgain = () => offcutCommand(storage)(["backup", file]);
  const spared = async () =>
    (await readdir(storage.folder)).filter((name) => name.includes(".before-damage")).toSorted();
  const made = await backUpAgain();
  expect([made.status, keysIn(made.stderr)]).toEqual([3, keys]);
  expect((await readFile(`${storage.folder}/${(await spared())[0]}`)).equals(older)).toBe(true);
  await whole.lose();
  await backUpAgain();
  expect(await spared(), "later damage spares its last good archive too").toHaveLength(2);
  await whole.mend();
  await backUpAgain();
  expect(await spared(), "an archive without the damaged text is replaced").toHaveLength(2);
  expect(await site.visitor().raw(burning, asShell)).toServe("once");

  await site.stop();
  const stopped = await check("--json");
  const lines = stopped.stdout.trim().split("\n");
  expect([stopped.status, lines.map((line) => JSON.parse(line).key).toSorted()]).toEqual([1, keys]);

  const key = { SECRET_KEY: await keyOfSite(storage) };
  const target = await newStorage();
  const restored = await offcutCommand(target, key)(["restore", file]);
  expect(restored.status).toBe(0);
  for (const each of keys) expect(restored.stdout).toContain(each);
  const visitor = (await startSite(key, target)).visitor();
  expect(await visitor.raw(whole)).toServe("whole");
  expect(await visitor.raw(edited)).toServe("new");
  expect(await visitor.raw(flipped)).toBeErrorLine(500, /damaged/);
});

test("a bad copy in Redis is not damage, and is thrown out @services", async ({ site, guest }) => {
  test.skip(!onServices, "only services have Redis");
  const paste = await withObject(site.storage, () => guest.create({ content: "text" }));
  const redis = new Redis(site.storage.settings.REDIS_URL);
  const name = `offcut:object:${paste.objectId}`;
  await redis.set(name, "rubbish");

  expect(await guest.raw(paste)).toServe("text");

  await expect.poll(() => redis.get(name)).not.toBe("rubbish");
  redis.disconnect();
});
