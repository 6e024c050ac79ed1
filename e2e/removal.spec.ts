import { unusedKey } from "./support/samples";
import { objectsAddedBy } from "./support/storage/storage";
import { CRON_SECRET, expect, test } from "./support/test";
import { bearer, pathsOf } from "./support/visitor";

test("a deleted paste is gone at once from every address, cached or not", async ({ guest }) => {
  const paste = await guest.create();
  const paths = pathsOf(paste).flatMap((path) => [path, `${path}?fbclid=x`]);
  paths.push(`/${paste.key}.txt`);
  for (const path of paths) expect(await guest.get(path), path).toHaveStatus(200);

  expect(await guest.delete(paste)).toHaveStatus(204);

  for (const path of paths) expect(await guest.get(path), path).toHaveStatus(404);
  expect(await guest.delete(paste)).toBeProblem(404);
});

test("only the paste's own token deletes it", async ({ guest }) => {
  const paste = await guest.create({ content: "still here" });
  const other = await guest.create();

  expect(await guest.send("DELETE", `/api/v1/pastes/${paste.key}`)).toBeProblem(401);
  expect(await guest.delete({ ...paste, deleteToken: other.deleteToken })).toBeProblem(403);
  expect(await guest.raw(paste)).toServe("still here");
});

test("deleting removes the stored text", async ({ guest, site }) => {
  const before = await site.storage.objectNames();
  const paste = await guest.create();
  const added = async () =>
    (await site.storage.objectNames()).filter((name) => !before.includes(name));
  expect(await added()).toHaveLength(1);

  await guest.delete(paste);

  await expect.poll(added).toEqual([]);
});

test("an expired paste looks like one that never existed, though it was cached", async ({
  guest,
}) => {
  const paste = await guest.create({ content: "brief", ttl_seconds: 5 });
  for (const path of pathsOf(paste)) expect(await guest.get(path), path).toHaveStatus(200);

  await expect.poll(async () => (await guest.reveal(paste)).status).toBe(404);

  for (const path of pathsOf(paste)) expect(await guest.get(path), path).toHaveStatus(404);
  expect((await guest.details(paste)).json).toEqual(
    (await guest.details({ key: unusedKey() })).json,
  );
});

test("the jobs reclaim the space of expired pastes alone", async ({ guest, site }) => {
  const lasting = await guest.create({ content: "lasting" });
  const [object] = await objectsAddedBy(site.storage, () =>
    guest.create({ content: "brief", ttl_seconds: 1 }),
  );
  expect(object).toBeDefined();

  await expect(async () => {
    for (const job of ["expire", "cleanup", "vacuum"]) {
      expect(await guest.get(`/api/cron/${job}`, bearer(CRON_SECRET)), job).toHaveStatus(200);
    }
    expect(await site.storage.objectNames()).not.toContain(object);
  }).toPass({ timeout: 15_000 });

  expect(await guest.raw(lasting)).toServe("lasting");
});

test("jobs run only for the cron secret", async ({ guest }) => {
  for (const job of ["expire", "cleanup", "vacuum"]) {
    expect(await guest.get(`/api/cron/${job}`)).toHaveStatus(401);
    expect(await guest.get(`/api/cron/${job}`, bearer("a guess"))).toHaveStatus(401);
  }
});
