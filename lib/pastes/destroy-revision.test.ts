import { afterEach, expect, test, vi } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createPaste } from "./create";
import { destroyRevision } from "./destroy-revision";
import { listRevisions, restoreRevision } from "./history";
import { revisePaste } from "./revise";

const { db, objects, objectCache } = await startTestPlatform({ RATE_LIMITS: "off" });
afterEach(() => vi.restoreAllMocks());

const member = await db.user.create({ data: { email: "a@example.com" } });
const owner = { network: "192.0.2.1", member };
const filesOf = (texts) => texts.map((content, n) => ({ name: `${n}.txt`, content }));

/** Each argument is the texts of one revision. */
async function pasteWith(first, ...later) {
  const options = { visibility: "unlisted", ttlSeconds: null, burnAfterReading: false };
  const { key } = await createPaste({ ...options, files: filesOf(first) }, owner);
  for (const texts of later) await revisePaste(key, { files: filesOf(texts) }, owner);
  return key;
}

const numbersOf = async (key) => (await listRevisions(key, member)).map(({ number }) => number);

test("a restored copy goes too, from the store and its cache, and a text of the same size stays", async () => {
  const key = await pasteWith(["secret"], ["public"]);
  await restoreRevision(key, 1, owner);
  await revisePaste(key, { content: "clean" }, owner);
  const files = await db.pasteFile.findMany({ where: { pasteKey: key, revision: { in: [1, 3] } } });
  const ids = files.map(({ objectId }) => objectId);
  const forget = vi.spyOn(objectCache, "forget");

  const outcome = await destroyRevision(key, 3, owner);

  expect(outcome).toEqual({ revision: 3, copies: 1, current: 4, stillShown: [], keptBy: [] });
  expect(await numbersOf(key)).toEqual([4, 2]);
  expect(forget.mock.calls.flat(2)).toEqual(expect.arrayContaining(ids));
  for (const id of ids) await expect.poll(() => objects.get(id)).toBeUndefined();
  expect((await destroyRevision(key, 3, owner)).detail).toContain("already been destroyed");
});

test("it tells which files readers still see, and which revisions keep the others", async () => {
  const key = await pasteWith(["notes", "secret"], ["more notes", "secret"], ["clean", "notes"]);
  expect(await destroyRevision(key, 1, owner)).toMatchObject({ stillShown: [1], keptBy: [2] });
  expect(await numbersOf(key)).toEqual([3, 2]);
});

test("a restore that lands meanwhile is not passed over in silence", async () => {
  const key = await pasteWith(["secret"], ["clean"]);
  const get = objects.get.bind(objects);
  vi.spyOn(objects, "get").mockImplementationOnce(async (id) => {
    await restoreRevision(key, 1, owner);
    return get(id);
  });
  expect((await destroyRevision(key, 1, owner)).detail).toContain("nothing was destroyed");
  expect(await numbersOf(key)).toEqual([3, 2, 1]);
});

test("a teammate destroys only what they put in, and is told where its text is left", async () => {
  const other = await db.user.create({ data: { email: "b@example.com" } });
  const members = { create: [member, other].map(({ id }) => ({ userId: id })) };
  const team = await db.team.create({ data: { slug: "ops", name: "Ops", members } });
  const [author, mate] = [member, other].map((each) => ({
    ...owner,
    member: { ...each, teamIds: [team.id] },
  }));
  const key = await pasteWith(["secret"]);
  await revisePaste(key, { team: "ops" }, author);
  await revisePaste(key, { content: "other" }, author);
  await restoreRevision(key, 2, mate);
  await revisePaste(key, { content: "clean" }, mate);

  expect(await destroyRevision(key, 2, mate)).toEqual({ refused: "author_only" });
  expect(await destroyRevision(key, 4, mate)).toMatchObject({ copies: 0, keptBy: [2] });
  expect(await listRevisions(key, mate.member)).toMatchObject([
    { number: 5, byId: other.id },
    { number: 3, byId: member.id },
    { number: 2, byId: member.id },
  ]);
  expect(await destroyRevision(key, 2, author)).toMatchObject({ copies: 1, keptBy: [] });
});
