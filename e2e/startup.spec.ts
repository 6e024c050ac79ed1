import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cp, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { command } from "./support/site";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

const refusalNaming = (setting: string) =>
  new RegExp(`exited with status 1:.*\\b${setting}\\b`, "s");

const badSettings = {
  PORT: "eighty",
  SECRET_KEY: "too short",
  APP_URL: "https://paste.example/under/a/path",
  DATABASE_URL: "not a URL",
  TRUSTED_PROXIES: "the one in the rack",
  GUEST_MAX_BYTES: "-1",
  RATE_LIMITS: "maybe",
};

test("bad settings stop the start, and each is named", async ({ startSite }) => {
  const start = startSite(badSettings);

  for (const name of Object.keys(badSettings))
    await expect(start, name).rejects.toThrow(refusalNaming(`${name}: \\w+`));
});

test("PostgreSQL needs a SECRET_KEY @services", async ({ startSite }) => {
  test.skip(!onServices, "the embedded parts make their own");

  await expect(startSite({ SECRET_KEY: undefined })).rejects.toThrow(refusalNaming("SECRET_KEY"));
});

test("a second server on one data folder is refused, and the first goes on", async ({
  site,
  guest,
  startSite,
}) => {
  test.skip(onServices, "servers on PostgreSQL may share a folder");

  await expect(startSite({}, site.storage)).rejects.toThrow(refusalNaming("DATA_DIR"));

  expect(await guest.raw(await guest.create({ content: "text" }))).toServe("text");
});

test("another site's secret or store is refused, and no harm is done @services", async ({
  site: other,
  startSite,
}) => {
  const site = await startSite();
  const paste = await site.visitor().create({ content: "text" });
  await site.stop();

  await expect(site.start({ SECRET_KEY: "k".repeat(32) })).rejects.toThrow(
    refusalNaming("SECRET_KEY"),
  );

  if (onServices) {
    const { S3_BUCKET } = other.storage.settings;
    await expect(site.start({ S3_BUCKET })).rejects.toThrow(refusalNaming("S3_BUCKET"));
  } else {
    const objects = join(site.storage.settings.DATA_DIR, "objects");
    const restore = await site.storage.loseObjects();
    await cp(join(other.storage.settings.DATA_DIR, "objects"), objects, { recursive: true });
    await expect(site.start()).rejects.toThrow(refusalNaming("DATA_DIR"));
    await rename(objects, `${objects}.foreign`);
    await restore();
  }

  await site.start();
  expect(await site.visitor().raw(paste)).toServe("text");
});

test("a first start may be killed at every step", async ({ newStorage, startSite }) => {
  test.skip(onServices, "on PostgreSQL the steps are transactions");
  const storage = await newStorage();
  const env = { ...storage.settings, PORT: "0" };

  for (const made of ["database.new/base", "database", "secret-key", "database/offcut-files"]) {
    const server = spawn(process.execPath, [command, "serve"], { cwd: storage.folder, env });
    const ended = once(server, "close");
    // `expect.poll` at this pace would take a core from the server.
    while (server.exitCode === null && !existsSync(join(env.DATA_DIR, made))) await pause(1);
    server.kill("SIGKILL");
    expect(await ended, made).toEqual([null, "SIGKILL"]);
  }

  const guest = (await startSite({}, storage)).visitor();
  expect(await guest.raw(await guest.create({ content: "text" }))).toServe("text");
});

test("a start on an empty database leaves another site's store alone @services", async ({
  site: other,
  startSite,
}) => {
  test.skip(!onServices, "only a bucket can be named apart from the database");
  const { S3_BUCKET } = other.storage.settings;

  await expect(startSite({ S3_BUCKET })).rejects.toThrow("the database is empty");
});

test("settings are read from .env, and what is unset stays closed", async ({
  newStorage,
  startSite,
}) => {
  const storage = await newStorage();
  await writeFile(join(storage.folder, ".env"), "APP_URL=https://paste.example\n");
  const guest = (await startSite({ ADMIN_TOKEN: "" }, storage)).visitor();

  expect((await guest.tryUpload("x")).text).toMatch(/^https:\/\/paste\.example\/\w{10}\n$/);
  for (const headers of [{}, bearer(""), bearer("undefined")]) {
    expect(await guest.get("/api/cron/expire", headers)).toHaveStatus(401);
    expect(await guest.get("/api/v1/admin/users", headers)).toBeProblem(401);
  }
});
