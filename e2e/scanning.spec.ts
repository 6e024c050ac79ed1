import { becomes, caseOf, credentialList } from "./support/abuse";
import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { clockAt } from "./support/clock.js";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

test("a credential list is hidden; its author learns why, appeals, and is restored for good @services", async ({
  site,
  guest,
}) => {
  const content = credentialList();
  const paste = await guest.create({ content, visibility: "public" });
  await becomes(site, paste, 451);
  expect((await guest.get("/recent")).text).not.toContain(paste.key);
  expect(await guest.details(paste, bearer(paste.deleteToken))).toBeProblem(
    451,
    /password|credential/i,
  );

  const appeal = (token) =>
    guest.send(
      "POST",
      `/api/v1/pastes/${paste.key}/appeal`,
      bearer(token),
      '{"message":"Test data"}',
    );
  expect(await appeal("x".repeat(32))).toBeProblem(403);
  expect(await appeal(paste.deleteToken)).toHaveStatus(202);
  const waiting = await caseOf(site, paste);
  expect(waiting).toMatchObject({ hidden_by: "scanner", appeal: "Test data" });
  expect(JSON.stringify(waiting)).not.toContain(content.split(":")[0]);

  await adminApi(site)("POST", `/pastes/${paste.key}/restore`);
  expect(await guest.raw(paste)).toServe(content);
  expect(await caseOf(site, paste)).toBeUndefined();
  expect((await guest.get("/recent")).text).toContain(paste.key);
});

test("an edit is scanned, and another that takes the list out undoes the hiding @services", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const paste = await owner.create({ content: "harmless", visibility: "public" });
  await expect.poll(async () => (await guest.get("/recent")).text).toContain(paste.key);

  await owner.edit(paste, { content: credentialList() });
  await becomes(site, paste, 451);
  expect((await guest.details(paste, owner.auth)).json).toMatchObject({
    hidden: true,
    hidden_reason: expect.any(String),
  });

  await owner.edit(paste, { content: "harmless again" });
  await becomes(site, paste, 200);
  expect(await caseOf(site, paste)).toBeUndefined();
});

test("no edit undoes a moderator's takedown @services", async ({ site, guest }) => {
  const owner = await apiMember(site);
  const paste = await owner.create();
  await adminApi(site)("POST", `/pastes/${paste.key}/takedown`);
  await owner.edit(paste, { content: "other words" });
  await expect.poll(async () => (await guest.details(paste, owner.auth)).json.secrets).toEqual([]);
  expect(await guest.raw(paste)).toHaveStatus(451);
});

test("a hit on a private paste only stops it being shared", async ({ site, guest }) => {
  const owner = await apiMember(site);
  const content = credentialList();
  const paste = await owner.create({ content, visibility: "private" });
  await expect.poll(async () => (await guest.details(paste, owner.auth)).json.hidden).toBe(true);

  expect(await guest.raw(paste, owner.auth)).toServe(content);
  expect(await guest.raw(paste)).toHaveStatus(404);
  expect(await caseOf(site, paste)).toBeUndefined();
  expect((await adminApi(site)("GET", "/audit")).text).not.toContain(paste.key);

  await owner.edit(paste, { visibility: "unlisted" });
  expect(await guest.raw(paste)).toHaveStatus(451);
});

test("one stray token stays up unchanged, is pointed out to its author alone, and burns nothing @services", async ({
  guest,
}) => {
  const content = `starting\ntoken=${["ghp", "k3Jx9QmZ2vLp8RtY5wNc7HbF4dGs6AeU1oXi"].join("_")}\n`;
  const paste = await guest.create({ content, burn_after_reading: true });
  await expect
    .poll(async () => (await guest.details(paste, bearer(paste.deleteToken))).json.secrets)
    .toEqual([{ kind: expect.stringMatching(/github/i), file: 0, line: 2 }]);
  expect((await guest.details(paste)).json).not.toHaveProperty("secrets");
  expect((await guest.reveal(paste)).json.files[0].content).toBe(content);
});

test("a paste whose server was killed before its scan is scanned after the restart", async ({
  startSite,
}) => {
  const site = await startSite();
  const paste = await site.visitor().create({ content: credentialList() });
  await site.stop("SIGKILL");
  // The kill may have fallen within a claim, which lasts a minute.
  await site.start(clockAt(Date.now() + 60_000));
  await becomes(site, paste, 451);
});

test("a restore clears only the revision that was read, and outlasts a change of settings", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const paste = await owner.create();
  const restore = (revision) =>
    adminApi(site)("POST", `/pastes/${paste.key}/restore`, { revision });
  await owner.edit(paste, { content: credentialList() });
  await becomes(site, paste, 451);
  expect(await restore(1)).toBeProblem(409);
  expect(await restore(2)).toHaveStatus(204);

  await owner.edit(paste, { ttl_seconds: 600 });
  await expect
    .poll(async () => (await guest.details(paste, owner.auth)).json.secrets)
    .not.toBeNull();
  expect(await guest.raw(paste)).toHaveStatus(200);
});

test("blocking a paste of several files blocks them together, and none alone", async ({
  site,
  guest,
}) => {
  const files = [
    { content: `a licence that many pastes share ${Date.now()}` },
    { content: "the bad part" },
  ];
  await adminApi(site)("POST", `/pastes/${(await guest.create({ files })).key}/block`);
  const innocent = await guest.create(files[0]);
  await becomes(site, await guest.create({ files }), 451);
  await expect
    .poll(async () => (await guest.details(innocent, bearer(innocent.deleteToken))).json.secrets)
    .toEqual([]);
  expect(await guest.raw(innocent)).toHaveStatus(200);
});
