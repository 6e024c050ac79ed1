import pg from "pg";
import { apiMember } from "./support/api-member";
import { editor } from "./support/editor-page";
import { sessionOf } from "./support/members";
import { button, signedInOwner } from "./support/owner-pages";
import { onServices, onShards } from "./support/storage/storage";
import { newTeam } from "./support/teams";
import { expect, test } from "./support/test";

test("a change to several pastes cannot deadlock with the storing of their visits", async ({
  page,
  site,
}) => {
  test.skip(!onServices, "The embedded database runs one transaction at a time.");
  const owner = await signedInOwner(page, site);
  const client = new pg.Client(site.storage.settings.DATABASE_URL);
  await client.connect();
  const shard = onShards ? `get_shard_id_for_distribution_column('"Paste"', key),` : "";
  const first = `SELECT key FROM unnest($1::text[]) key ORDER BY ${shard} key LIMIT 1`;
  const keys: string[] = [];
  const firstKey = async () => (await client.query(first, [keys])).rows[0]?.key;
  while (keys[0] === (await firstKey())) keys.push(await owner.create({ content: "x" }));
  const lock = `SELECT 1 FROM "Paste" WHERE key = $1 FOR NO KEY UPDATE`;
  const waiters = onShards
    ? `SELECT FROM citus_lock_waits WHERE blocking_gpid = citus_backend_gpid()`
    : `SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))`;

  /** Takes the locks as the storing of visits does, in order, with the change in between. */
  async function between(change: () => Promise<unknown>, done: RegExp) {
    await page.goto("/mine");
    for (const box of await page.getByRole("listitem").getByRole("checkbox").all())
      await box.check();
    await client.query("BEGIN");
    await client.query(lock, [await firstKey()]);
    await change();
    await expect.poll(async () => (await client.query(waiters)).rowCount).toBeGreaterThan(0);
    for (const key of keys) await client.query(`${lock} NOWAIT`, [key]);
    await client.query("COMMIT");
    await expect(page.getByText(done)).toBeVisible();
  }

  try {
    await between(async () => {
      await page.getByLabel("New expiry").selectOption("never");
      await button(page, "Apply").click();
    }, /^Changed the expiry/);
    await between(() => editor(page).deletePaste(), /^Deleted/);
  } finally {
    await client.end();
  }
});

test("members who sign in, and share with one team, all at once hold up none of each other", async ({
  site,
}) => {
  const members = await Promise.all(Array.from({ length: 6 }, () => apiMember(site)));
  const { slug } = await newTeam(site, undefined, members);
  const pastes = await Promise.all(members.map((member) => member.create()));

  const sessions = await Promise.all(members.map((member) => sessionOf(site.visitor(), member)));
  const shares = await Promise.all(
    members.map((member, index) => member.edit(pastes[index], { team: slug })),
  );

  for (const session of sessions)
    expect(await site.visitor().get("/mine", session)).toHaveStatus(200);
  for (const share of shares) expect(share).toHaveStatus(200);
});
