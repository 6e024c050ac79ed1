import pg from "pg";
import { editor } from "./support/editor-page";
import { button, signedInOwner } from "./support/owner-pages";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";

test("a change to several pastes cannot deadlock with the storing of their visits", async ({
  page,
  site,
}) => {
  test.skip(!onServices, "The embedded database runs one transaction at a time.");
  const owner = await signedInOwner(page, site);
  const keys: string[] = [];
  while (keys[0] === keys.toSorted()[0]) keys.push(await owner.create({ content: "x" }));
  const client = new pg.Client(site.storage.settings.DATABASE_URL);
  await client.connect();
  const lock = `SELECT FROM "Paste" WHERE key = ANY($1) FOR NO KEY UPDATE`;
  const waiters = `SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))`;

  /** Takes the locks as the storing of visits does, in key order, with the change in between. */
  async function between(change: () => Promise<unknown>, done: RegExp) {
    await page.goto("/mine");
    for (const box of await page.getByRole("listitem").getByRole("checkbox").all())
      await box.check();
    await client.query("BEGIN");
    await client.query(lock, [keys.toSorted().slice(0, 1)]);
    await change();
    await expect.poll(async () => (await client.query(waiters)).rowCount).toBeGreaterThan(0);
    await client.query(`${lock} NOWAIT`, [keys]);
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
