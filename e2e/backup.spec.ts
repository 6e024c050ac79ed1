import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { adminApi, adminCommand, offcutCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { backUp, keyOfSite, restore } from "./support/backup";
import { utf16 } from "./support/samples";
import { command } from "./support/site";
import { embeddedStorage } from "./support/storage/embedded";
import { newTeam } from "./support/teams";
import { expect, test } from "./support/test";
import { withPassword } from "./support/visitor";

test("a site moves from embedded storage, and a backup of it comes back there", async ({
  startSite,
  newStorage,
}) => {
  test.slow();
  const embedded = async () => embeddedStorage((await newStorage()).folder);
  const first = await startSite({}, await embedded());
  const guest = first.visitor();
  const owner = await apiMember(first);
  const binary = await guest.upload(utf16("é\r\n"));
  const locked = await guest.create({ content: "locked", password: "pw" });
  const hidden = await guest.create();
  const readOnce = await guest.create({ content: "once", burn_after_reading: true });
  const unread = await guest.create({ content: "unread", burn_after_reading: true });
  const partlyRead = await guest.create({ content: "thrice", max_views: 3 });
  await guest.reveal(partlyRead);
  const files = [
    { name: "a.py", content: "upstream" },
    { name: "b.py", content: "b" },
  ];
  const own = await owner.create({ files, title: "A telling title", visibility: "private" });
  await owner.edit(own, { files: [files[0], { name: "b.py", content: "edited" }] });
  const teammate = await apiMember(first);
  await newTeam(first, "ops", [owner, teammate]);
  const shared = await owner.create({ content: "runbook", team: "ops" });
  await adminApi(first)("POST", `/pastes/${hidden.key}/takedown`, { reason: "spam" });
  const details = (await guest.details(own, owner.auth)).json;
  const hiddenStatus = (await guest.raw(hidden)).status;
  expect(hiddenStatus).not.toBe(200);
  expect(await adminApi(first)("POST", "/backup")).toBeProblem(404);

  const moving = await backUp(first.storage);
  const key = { SECRET_KEY: await keyOfSite(first.storage) };
  await first.stop();
  expect((await stat(moving)).mode & 0o777).toBe(0o600);
  const tar = gunzipSync(await readFile(moving));
  for (const secret of [own.key, owner.email, "telling", key.SECRET_KEY])
    expect(tar.includes(secret)).toBe(false);

  const middle = await newStorage();
  await restore(middle, moving, key, ["--move"]);
  const second = await startSite(key, middle);
  expect((await second.visitor().reveal(readOnce)).text).toContain("once");
  expect((await second.visitor().details(partlyRead)).json).toMatchObject({ views_left: 2 });

  const last = await embedded();
  await restore(last, await backUp(middle, key), key);
  const third = await startSite(key, last);
  for (const paste of [unread, partlyRead])
    expect(await third.visitor().reveal(paste)).toHaveStatus(404);

  for (const site of [second, third]) {
    const reader = site.visitor();
    expect(await reader.raw(binary)).toServe(utf16("é\r\n"));
    expect(await reader.raw(locked)).toHaveStatus(401);
    expect(await reader.raw(locked, withPassword("pw"))).toServe("locked");
    expect(await reader.raw(hidden)).toHaveStatus(hiddenStatus);
    expect(await reader.raw(own)).toHaveStatus(404);
    expect(await reader.get(`/raw/${own.key}/b.py`, owner.auth)).toServe("edited");
    expect(await reader.raw(shared, teammate.auth)).toServe("runbook");
    const { title, revision, created_at } = details;
    expect((await reader.details(own, owner.auth)).json).toMatchObject({
      title,
      revision,
      created_at,
    });
    const found = await reader.get("/api/v1/pastes?q=upstream", owner.auth);
    expect(found.json.items).toMatchObject([{ paste_id: own.key }]);
    // This adds to the audit log, whose counter must have moved on.
    expect(await adminApi(site)("POST", `/pastes/${hidden.key}/restore`)).toHaveStatus(204);
    expect(await reader.delete(binary)).toHaveStatus(204);
  }
});

test("a backup of a busy site restores whole, after refusals and an interruption", async ({
  startSite,
  newStorage,
}) => {
  test.slow();
  const site = await startSite({ RATE_LIMITS: "off" });
  const owner = await apiMember(site, "paid");
  const create = async () => {
    const content = randomBytes(2000).toString("hex");
    return { ...(await owner.create({ content })), content };
  };
  const kept = await Promise.all(Array.from({ length: 120 }, create));
  const passing = await Promise.all(Array.from({ length: 20 }, create));
  let busy = true;
  const churn = (async () => {
    for (let oldest = 0; busy; oldest++) {
      passing.push(await create());
      await site.visitor().delete(passing[oldest]);
    }
  })();
  const file = await backUp(site.storage).finally(() => (busy = false));
  await churn;
  const key = { SECRET_KEY: await keyOfSite(site.storage) };
  await site.stop();

  const target = await newStorage();
  const refusal = async (storage, archive, settings = key) => {
    const { status, stderr } = await offcutCommand(storage, settings)(["restore", archive]);
    expect(status).toBe(1);
    return stderr;
  };
  const cut = join(target.folder, "cut.tar.gz");
  await writeFile(cut, (await readFile(file)).subarray(0, -1));
  expect(await refusal(target, cut)).toContain("cut short");
  expect(await refusal(target, file, { SECRET_KEY: "x".repeat(32) })).toContain("SECRET_KEY");
  expect(await readdir(target.folder)).toEqual(["cut.tar.gz"]);
  expect(await refusal(site.storage, file)).toContain("already has data");

  const neverUsed = await startSite({}, target);
  expect(await refusal(target, file)).toMatch(/Stop it|Stop every server/);
  await neverUsed.stop();

  const env = { ...target.settings, ...key };
  const interrupted = spawn(process.execPath, [command, "restore", file], {
    env,
    cwd: target.folder,
  });
  const ended = once(interrupted, "close");
  const stored = async () => (await target.objectNames().catch(() => [])).length;
  while (interrupted.exitCode === null && (await stored()) <= 1) await pause(5);
  interrupted.kill("SIGKILL");
  await ended;
  await expect(neverUsed.start()).rejects.toThrow("has not finished");

  await restore(target, file, key);
  const reader = (await startSite({ ...key, RATE_LIMITS: "off" }, target)).visitor();
  for (const paste of kept) expect(await reader.raw(paste)).toServe(paste.content);
  for (const paste of passing) {
    const reply = await reader.raw(paste);
    if (reply.status !== 404) expect(reply).toServe(paste.content);
  }
});

test("the key of a running site can be changed", async ({ startSite }) => {
  const site = await startSite();
  const paste = await site.visitor().create({ content: "kept" });
  const oldKey = await keyOfSite(site.storage);
  const newKey = randomBytes(24).toString("hex");
  const admin = adminCommand(site.storage);

  expect((await admin(["change-key"], "short\n")).stderr).toContain("32 characters");
  expect((await admin(["stray-objects"])).stdout).toContain("no paste: 0. Nothing was removed");
  expect(await admin(["change-key"], `${newKey}\n`)).toMatchObject({ status: 0, stderr: "" });
  expect(await site.visitor().raw(paste)).toServe("kept");

  await site.stop();
  await expect(site.start({ SECRET_KEY: oldKey })).rejects.toThrow("SECRET_KEY");
  await site.start(site.storage.settings.SECRET_KEY ? { SECRET_KEY: newKey } : {});
  expect(await site.visitor().raw(paste)).toServe("kept");
});

test("a backup in the wrong folder does not start a new site", async ({ newStorage }) => {
  const nowhere = embeddedStorage((await newStorage()).folder);
  const { status, stderr } = await offcutCommand(nowhere)(["backup", "site.tar.gz"]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("no site") });
  expect(existsSync(nowhere.settings.DATA_DIR)).toBe(false);
});
