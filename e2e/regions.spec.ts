import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Redis } from "ioredis";
import pg from "pg";
import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { createEncrypted } from "./support/encrypted";
import { sessionOf, signIn } from "./support/members";
import { test } from "./support/regions";
import { unusedKey } from "./support/samples";
import { objectsAddedBy, onServices } from "./support/storage/storage";
import { expect } from "./support/test";
import { asShell, type Paste, type Visitor, withPassword } from "./support/visitor";
import { watchingMember } from "./support/visits";

test.skip(!onServices, "Needs PostgreSQL with a streaming replica.");

/** Well short of a cache's own life, so only a purge can do it. */
const PURGED = { timeout: 20_000 };

async function cache(visitor: Visitor, paste: Paste): Promise<void> {
  await expect.poll(async () => (await visitor.raw(paste)).headers["x-cache"]).toBe("HIT");
}

test("a far region asks home for what has not arrived, and purges cross both ways", async ({
  regions: { home, far, replicate, spoilCopy },
}) => {
  const [here, there] = [home.visitor(), far.visitor()];
  const [owner, farOwner] = [await apiMember(home), await apiMember(far)];

  await home.storage.replica.whileBehind(async () => {
    expect(await there.raw(await here.create({ content: "no row yet" }))).toServe("no row yet");
  });
  const late = await here.create({ content: "no copy yet" });
  await home.storage.replica.caughtUp();
  expect(await there.raw(late)).toServe("no copy yet");
  let spoiled: Paste;
  await spoilCopy(
    await objectsAddedBy(home.storage, async () => (spoiled = await here.create({ content: "a" }))),
  );
  expect(await there.raw(spoiled)).toServe("a");

  const [deletedHere, deletedThere] = [await here.create(), await there.create()];
  const secret = await owner.create({ content: "mine", visibility: "private" });
  const once = await owner.create({ content: "once", burn_after_reading: true });
  await replicate();
  await cache(there, deletedHere);
  await cache(here, deletedThere);
  await here.delete(deletedHere);
  await there.delete(deletedThere);
  await expect.poll(async () => (await there.raw(deletedHere)).status, PURGED).toBe(404);
  // Sooner than the second purge, which home would make in any case.
  await expect.poll(async () => (await here.raw(deletedThere)).status, { timeout: 9000 }).toBe(404);

  // An owner is known for one, and so uses no reading.
  expect(await there.raw(secret, owner.auth)).toServe("mine");
  expect(await there.raw(once, { ...asShell, ...owner.auth })).toServe("once");
  expect((await there.reveal(once)).json.files[0].content).toBe("once");
  expect(await here.reveal(once)).toHaveStatus(410);

  // Once a paste is protected, neither region may give it out, nor home's Redis keep it.
  let closed: Paste;
  const [object] = await objectsAddedBy(home.storage, async () => {
    closed = await farOwner.create();
  });
  const redis = new Redis(home.storage.settings.REDIS_URL);
  await cache(here, closed);
  await expect.poll(() => redis.exists(`offcut:object:${object}`)).toBe(1);
  expect(await farOwner.edit(closed, { visibility: "private" })).toHaveStatus(200);
  expect(await there.raw(closed)).toHaveStatus(404);
  await expect.poll(() => redis.exists(`offcut:object:${object}`), PURGED).toBe(0);
  redis.disconnect();
});

test("cut off, a far region starts, serves what needs no rights, and keeps its visits", async ({
  regions: { home, far, replicate, whileApart, farSees },
  page,
}) => {
  test.slow();
  const [here, there] = [home.visitor(), far.visitor()];
  const owner = await watchingMember(home);
  const session = await sessionOf(here, owner);
  const [open, counted] = [await owner.create({ content: "open" }), await owner.create()];
  const deleted = await here.create({ content: "deleted" });
  const secret = await owner.create({ content: "mine", visibility: "private" });
  const locked = await here.create({ content: "locked", password: "pw" });
  const once = await here.create({ content: "once", burn_after_reading: true });
  const link = await owner.link();
  const encrypted = await createEncrypted(here, owner);
  await signIn(page, owner, far);
  await replicate();

  const protectedReads = () =>
    Promise.all([
      there.raw(secret, owner.auth),
      there.raw(secret, session),
      there.raw(locked, withPassword("pw")),
      there.reveal(once),
      there.raw({ key: unusedKey() }),
    ]).then((replies) => replies.map(({ status }) => status));

  // The cut comes in the middle of a far server's transaction, which is about to lock the row.
  const rival = new pg.Client(home.storage.settings.DATABASE_URL);
  await rival.connect();
  await rival.query(`BEGIN; SELECT FROM "Paste" WHERE key = '${deleted.key}' FOR UPDATE`);
  const interrupted = there.delete(deleted).catch(() => {});
  const waiting = "SELECT FROM pg_locks WHERE NOT granted";
  await expect.poll(async () => (await rival.query(waiting)).rowCount).toBeGreaterThan(0);

  await whileApart(async () => {
    await rival.end();
    // Before the heartbeat has shown the cut, too. A write then waits for that, not for a timeout.
    const [early, statuses] = await Promise.all([
      there.tryCreate({ content: "x" }),
      protectedReads(),
    ]);
    expect([early.status, ...statuses]).toEqual([503, 503, 503, 503, 503, 503]);
    expect(far.log).not.toMatch(/Query read timeout|connection timeout/);
    expect(await here.delete(deleted)).toHaveStatus(204);
    await far.stop("SIGKILL");
    await interrupted;
    await far.start();
    await farSees("no home");

    expect(await there.get("/readyz")).toHaveStatus(200);
    for (const sender of [{}, session, owner.auth]) {
      expect(await there.raw(open, sender)).toServe("open");
      expect(await there.get(`/${open.key}`, sender)).toHaveStatus(200);
      expect(await there.get(`/embed/${open.key}`, sender)).toHaveStatus(200);
      expect(await there.get(`/${link.key}`, sender)).toHaveStatus(302);
    }
    expect(await there.raw(counted)).toHaveStatus(200);
    expect(await protectedReads()).toEqual([503, 503, 503, 503, 503]);
    for (const write of [await there.tryCreate({ content: "x" }), await there.delete(open)])
      expect([write.status, write.headers["retry-after"]]).toEqual([503, "5"]);

    for (const [path, sender] of [
      ["/recent", {}],
      ["/", session],
      ["/mine", session],
      [`/edit/${open.key}`, session],
    ] as const) {
      const { status, headers } = await there.get(path, { accept: "text/html", ...sender });
      expect([status, headers["retry-after"]], path).toEqual([503, "5"]);
    }
    expect(await there.get("/", { accept: "text/html" })).toHaveStatus(200);
    for (const file of readdirSync("app", { recursive: true, encoding: "utf8" })) {
      if (basename(file) !== "page.tsx") continue;
      const path = dirname(`/${file}`).replace(/\[+[^\]]+\]+/g, open.key);
      for (const sender of [{}, session])
        expect
          .soft((await there.get(path, { accept: "text/html", ...sender })).status, path)
          .not.toBe(500);
    }
    await page.goto(`${far.url}/account`);
    await expect(page.getByRole("heading", { name: "Not available just now" })).toBeVisible();
    await page.goto(far.url + encrypted.path);
    await expect(page.getByText("the launch code")).toBeVisible();

    const stale = await there.raw(deleted);
    expect(stale).toServe("deleted");
    expect(stale.headers["cache-control"]).toContain("no-store");
  });

  await expect.poll(async () => (await there.raw(deleted)).status, PURGED).toBe(404);
  expect(await there.raw(secret, owner.auth)).toServe("mine");
  expect(await there.tryCreate({ content: "x" })).toHaveStatus(201);
  await expect.poll(async () => (await owner.stats(counted)).total, { timeout: 30_000 }).toBe(1);
});

test("bans and revocations hold in the far region before its replica has heard of them", async ({
  regions: { home, far, replicate, whileApart },
}) => {
  const [api, there] = [adminApi(home), far.visitor()];
  const [leaver, stayer] = [await apiMember(home), await apiMember(home)];
  const session = await sessionOf(home.visitor(), leaver);
  const secret = await leaver.create({ content: "mine", visibility: "private" });
  const [spam, open] = [await there.create(), await stayer.create({ content: "open" })];
  await replicate();
  expect(await there.raw(secret, session)).toServe("mine");

  await home.storage.replica.whileBehind(async () => {
    await api("POST", `/pastes/${spam.key}/ban-address`);
    await api("PATCH", `/users/${leaver.email}`, { disabled: true });
    expect(await there.tryCreate({ content: "x" })).toBeProblem(403, /banned/);
    expect(await there.raw(secret, session)).toHaveStatus(404);
    expect(await there.raw(secret, leaver.auth)).toHaveStatus(401);

    await far.stop("SIGKILL");
    await far.start({ READERS: "members", VIEWS_PER_MINUTE: "4" });
    for (const sender of [session, leaver.auth])
      expect(await there.raw(open, { ...asShell, ...sender })).toHaveStatus(401);
    // Each is first tried with no rights, and still counts once.
    for (let view = 0; view < 3; view++) expect(await there.raw(open, stayer.auth)).toServe("open");
  });

  await whileApart(async () => expect(await there.raw(open, stayer.auth)).toHaveStatus(503));
});

test("a far server that starts in a cut uses no replica that had fallen behind the others", async ({
  regions: { home, far, replicate, stuckReplica, whileApart },
}) => {
  const { storage } = home;
  const [here, there] = [home.visitor(), far.visitor()];
  const [kept, deleted] = [await here.create({ content: "kept" }), await here.create()];
  await replicate();
  await far.stop("SIGKILL");
  await storage.sql(`UPDATE "Heartbeat" SET at = now() - interval '1 hour'`);
  const stuck = await stuckReplica();
  await here.delete(deleted);
  await storage.sql(`UPDATE "Heartbeat" SET at = now()`);
  await storage.replica.caughtUp();

  await whileApart(async () => {
    await far.start({ DATABASE_REPLICA_URLS: `${storage.replica.url},${stuck}` });
    expect(await there.raw(kept)).toServe("kept");
    storage.replica.relay.cut();
    expect(await there.raw(deleted)).toHaveStatus(503);
    storage.replica.relay.restore();
  });
});

test("a far server refuses to start on another version's tables, or on a wrong copy", async ({
  regions: { home, far },
  newStorage,
}) => {
  await far.stop("SIGKILL");
  const { S3_BUCKET } = (await newStorage()).settings;
  await expect(far.start({ S3_COPY_BUCKET: S3_BUCKET })).rejects.toThrow(/S3_COPY_BUCKET.*not the/);
  await expect(far.start({ S3_BUCKET })).rejects.toThrow(/S3_BUCKET.*not the/);
  await expect(far.start({ S3_COPY_BUCKET: "" })).rejects.toThrow("required with FAR_REGION=on");

  await home.storage.sql("DELETE FROM _prisma_migrations WHERE migration_name LIKE '%given_key'");
  await home.storage.replica.caughtUp();
  await expect(far.start()).rejects.toThrow("Upgrade the home region first");
});
