import { apiMember } from "./support/api-member";
import { PurgeApi } from "./support/purge-api";
import { onServices } from "./support/storage/storage";
import { CRON_SECRET, expect, test } from "./support/test";
import { bearer, type Paste, type Visitor } from "./support/visitor";

const PATIENTLY = { timeout: 40_000, intervals: [200] };

const tagOf = async (guest: Visitor, paste: Paste) =>
  (await guest.raw(paste)).headers["cache-tag"] as string;

test("servers together keep to Cloudflare's limits, and send full batches @services", async ({
  startSite,
}) => {
  test.skip(!onServices, "needs two servers");
  const api = await PurgeApi.start("cloudflare");
  const settings = { ...api.settings, RATE_LIMITS: "off" };
  const site = await startSite(settings);
  const [here, there] = [site.visitor(), (await startSite(settings, site.storage)).visitor()];
  const first = await here.create();
  const tag = await tagOf(here, first);
  const others = await Promise.all(Array.from({ length: 110 }, () => here.create()));

  await here.delete(first);
  await expect.poll(() => api.purged).toEqual([[tag]]);
  await Promise.all(others.map((paste, index) => (index % 2 ? here : there).delete(paste)));

  await expect.poll(() => api.purged[1]?.length, PATIENTLY).toBe(100);
  expect(api.violations).toEqual([]);
});

test("a purge outlasts failures and a restart, and is made only where needed", async ({
  startSite,
}) => {
  test.skip(onServices, "the other tests of the queue run there");
  const api = await PurgeApi.start("fastly");
  const site = await startSite({ ...api.settings, CRON_SECRET });
  const owner = await apiMember(site);
  const paste = await owner.create();
  const tag = await tagOf(owner.visitor, paste);

  // Neither of these can be in a cache once it is gone.
  await owner.visitor.reveal(await owner.create({ content: "x", burn_after_reading: true }));
  await owner.create({ content: "brief", ttl_seconds: 1 });
  await expect
    .poll(async () => {
      await owner.visitor.get("/api/cron/expire", bearer(CRON_SECRET));
      return (await site.storage.objectNames()).filter((name) => !name.includes("marker")).length;
    })
    .toBe(1);

  api.failures.push({ status: 200 }, { status: 429, headers: { "retry-after": "5" } });
  expect(await owner.edit(paste, { content: "new" })).toHaveStatus(200);
  await expect.poll(() => site.log, PATIENTLY).toContain("The CDN answered 429");
  await site.stop();
  await site.start();

  await expect.poll(() => api.purged[0], PATIENTLY).toEqual([tag]);
  expect(api.violations).toEqual([]);
});
