import { apiMember } from "./support/api-member";
import { utf16 } from "./support/samples";
import { objectsAddedBy } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { uploadedPaste, withPassword } from "./support/visitor";

test("an edit keeps the link, shows at once, and changes only what it names", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const paste = await owner.create({
    files: [{ name: "a.py", content: "old" }],
    title: "Kept",
    ttl_seconds: 600,
  });
  const before = await guest.details(paste);
  const { etag } = (await guest.raw(paste)).headers;
  await guest.get(`/${paste.key}`);

  const edited = await owner.edit(paste, { content: "new text" });
  expect(edited.json).toEqual({
    ...before.json,
    tags: [],
    pinned: false,
    revision: 2,
    edited_at: expect.stringMatching(/^\d{4}-.*Z$/),
    size: 8,
    files: [{ ...before.json.files[0], size: 8 }],
  });
  expect(await guest.raw(paste, { "if-none-match": etag })).toServe("new text");
  expect((await guest.get(`/${paste.key}`)).text).toContain("new text");
});

test("a password and an expiry can be set and removed, and the bytes stay", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const paste = uploadedPaste(await guest.send("PUT", "/a.txt", owner.auth, utf16("é\r\n")));
  await guest.raw(paste);

  const added = await objectsAddedBy(site.storage, () =>
    owner.edit(paste, { password: "pw", ttl_seconds: null }),
  );
  expect(added).toEqual([]);
  expect(await guest.raw(paste)).toHaveStatus(401);
  expect((await guest.details(paste, withPassword("pw"))).json.expires_at).toBeNull();

  await owner.edit(paste, { password: null });
  expect(await guest.raw(paste)).toServe(utf16("é\r\n"));
});

test("of ten edits of one revision, one wins, and the rest are told", async ({ site, guest }) => {
  const owner = await apiMember(site);
  const paste = await owner.create();
  const replies = await Promise.all(
    Array.from({ length: 10 }, (_, n) =>
      owner.edit(paste, { content: `edit ${n}`, base_revision: 1 }),
    ),
  );
  const winner = replies.findIndex(({ status }) => status === 200);
  for (const reply of replies.toSpliced(winner, 1)) expect(reply).toBeProblem(409, /revision 2/);
  expect(await guest.raw(paste)).toServe(`edit ${winner}`);
});

test("an edit that is sent again succeeds, and adds no revision", async ({ site }) => {
  const owner = await apiMember(site);
  const paste = await owner.create();
  const edit = { content: "new", title: "New", password: "word" };
  const first = await owner.edit(paste, { ...edit, ttl_seconds: 600, base_revision: 1 });

  for (const again of [{ ...edit, ttl_seconds: 600, base_revision: 1 }, edit]) {
    expect((await owner.edit(paste, again)).json).toEqual({ ...first.json, revision: 2 });
  }
  const renewed = await owner.edit(paste, { ttl_seconds: 600 });
  expect(renewed.json.expires_at > first.json.expires_at).toBe(true);
});

test("a bad edit changes nothing", async ({ site, guest }) => {
  const owner = await apiMember(site);
  const paste = await owner.create();
  expect(await owner.edit(paste, { content: "" })).toBeProblem(400, /empty/);
  expect(await owner.edit(paste, { burn: true })).toBeProblem(400, /burn/);
  expect(await owner.edit(paste, { content: "x".repeat(524_289) })).toBeProblem(413);
  expect((await guest.details(paste)).json.revision).toBe(1);

  const several = await owner.create({ files: [{ content: "a" }, { content: "b" }] });
  expect(await owner.edit(several, { content: "c" })).toBeProblem(400, /several files/);
});

test("deleting takes every revision's objects, and a private paste's delete token works", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  let paste;
  const objects = await objectsAddedBy(site.storage, async () => {
    paste = await owner.create({ content: "one", visibility: "private" });
    await owner.edit(paste, { content: "two" });
  });
  expect(objects).toHaveLength(2);
  expect(await guest.delete(paste)).toHaveStatus(204);
  await expect
    .poll(async () => (await site.storage.objectNames()).filter((name) => objects.includes(name)))
    .toEqual([]);
});
