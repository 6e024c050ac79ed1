// PostgreSQL as people have it: with settings, schemas and certificates of their own.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startPostgresWithTls } from "../scripts/testing/services.js";
import { apiMember } from "./support/api-member";
import { backUp, restore } from "./support/backup";
import { onServices, onShards, type Storage } from "./support/storage/storage";
import { CRON_SECRET, expect, test } from "./support/test";
import { selfSignedPem } from "./support/tls-proxy";
import { expectTrueTimes } from "./support/true-times";

test.skip(!onServices, "needs PostgreSQL");

const needsEmptyDatabase = () => test.skip(onShards, "needs a database without tables");

const withQuery = ({ settings }: Storage, query: Record<string, string>) => ({
  DATABASE_URL: `${settings.DATABASE_URL}?${new URLSearchParams(query)}`,
});

async function schemasInUse(storage: Storage): Promise<unknown[]> {
  const rows = await storage.sql(
    "SELECT schemaname FROM pg_tables WHERE tablename = 'Paste' ORDER BY 1",
  );
  return rows.map(({ schemaname }) => schemaname);
}

test("settings in the URL's own options change no result", async ({ newStorage, startSite }) => {
  const storage = await newStorage();
  const options = "-c TimeZone=America/St_Johns -c DateStyle=German -c search_path=absent";
  const site = await startSite({ CRON_SECRET, ...withQuery(storage, { options }) }, storage);

  await expectTrueTimes(site, storage);
});

test("a new site goes into the schema named after its role, and is found there by any search path", async ({
  newStorage,
  startSite,
}) => {
  needsEmptyDatabase();
  const storage = await newStorage();
  await storage.sql("CREATE SCHEMA postgres");
  const site = await startSite({}, storage);
  const paste = await (await apiMember(site)).create({ content: "text" });
  await site.stop();

  await site.start(withQuery(storage, { options: "-c search_path=public" }));

  expect(await site.visitor().raw(paste)).toServe("text");
  expect(await schemasInUse(storage)).toEqual(["postgres"]);
});

test("?schema= keeps a site apart from another program's tables, also when it is restored", async ({
  newStorage,
  startSite,
}) => {
  needsEmptyDatabase();
  const [first, second] = [await newStorage(), await newStorage()];
  const schema = "Paste site's";
  await first.sql(
    `CREATE TABLE "Site" (name text); CREATE TABLE _prisma_migrations AS SELECT 'theirs' AS migration_name`,
  );
  const site = await startSite(withQuery(first, { schema }), first);
  const paste = await (await apiMember(site)).create({ content: "text" });

  const archive = await backUp(first, withQuery(first, { schema }));
  const moved = {
    ...withQuery(second, { schema: "moved" }),
    SECRET_KEY: first.settings.SECRET_KEY,
  };
  await restore(second, archive, moved);

  expect(await (await startSite(moved, second)).visitor().raw(paste)).toServe("text");
  expect([await schemasInUse(first), await schemasInUse(second)]).toEqual([[schema], ["moved"]]);
});

test("a mistyped ?schema= stops the start, and makes no schema", async ({
  newStorage,
  startSite,
}) => {
  needsEmptyDatabase();
  const storage = await newStorage();
  const site = await startSite(withQuery(storage, { schema: "pastes" }), storage);
  await site.stop();

  await expect(site.start(withQuery(storage, { schema: "psates" }))).rejects.toThrow(
    "Is DATABASE_URL or DATA_DIR wrong?",
  );

  expect(await storage.sql("SELECT FROM pg_namespace WHERE nspname = 'psates'")).toEqual([]);
});

test("a site in public stays there, whatever schema is made or named later", async ({
  startSite,
}) => {
  const site = await startSite();
  const paste = await site.visitor().create({ content: "text" });
  await site.storage.sql("CREATE SCHEMA postgres");

  for (const query of [{}, { schema: "postgres" }, { schema: "absent" }]) {
    await site.stop();
    await site.start(withQuery(site.storage, query));
    expect(await site.visitor().raw(paste)).toServe("text");
  }

  expect(await schemasInUse(site.storage)).toEqual(["public"]);
  expect(site.log).toContain("names the schema absent, but the site stays in public");
});

test("of two sites in one database, the URL must name one", async ({ newStorage, startSite }) => {
  needsEmptyDatabase();
  const [first, second] = [await newStorage(), await newStorage()];
  const one = await startSite(withQuery(first, { schema: "one" }), first);
  const two = await startSite(withQuery(first, { schema: "two" }), second);

  expect(await two.visitor().raw(await one.visitor().create())).toHaveStatus(404);
  await expect(startSite({}, first)).rejects.toThrow(/one, two .* \?schema=/);
  await expect(startSite(withQuery(first, { schema: 'a"b' }), first)).rejects.toThrow(
    "cannot hold",
  );
});

test("a start with the wrong key migrates nothing", async ({ startSite }) => {
  const site = await startSite();
  await site.stop();
  await site.storage.sql("DROP TABLE _prisma_migrations");

  await expect(site.start({ SECRET_KEY: "k".repeat(32) })).rejects.toThrow("SECRET_KEY: is not");
});

test("a private CA is refused with a remedy, which works", async ({ newStorage, startSite }) => {
  const storage = await newStorage();
  const pem = selfSignedPem();
  const authority = join(storage.folder, "ca.pem");
  await writeFile(authority, pem);
  const { port, stop } = await startPostgresWithTls(pem);
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres?sslmode=verify-full`;
  try {
    await expect(startSite({ DATABASE_URL: url }, storage)).rejects.toThrow(
      /DATABASE_URL: self-signed certificate.* sslrootcert=/,
    );

    const site = await startSite(
      { DATABASE_URL: `${url}&sslrootcert=${authority}`, DATABASE_REPLICA_URLS: url },
      storage,
    );
    expect(await site.visitor().raw(await site.visitor().create({ content: "text" }))).toServe(
      "text",
    );
    expect(site.log).toMatch(/self-signed certificate.*A replica is not answering/);
  } finally {
    await stop();
  }
});
