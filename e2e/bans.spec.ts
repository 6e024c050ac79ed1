import { adminApi, adminCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { expect, test } from "./support/test";

const text = { content: "some text" };

test("a banned address loses what guests posted from it, and is refused until the ban is lifted", async ({
  site,
  guest,
}) => {
  const [api, neighbour, colleague] = [adminApi(site), site.visitor(), await apiMember(site)];
  const [first, second, innocent] = [
    await guest.create(),
    await guest.create(),
    await neighbour.create(),
  ];
  const colleagues = { key: (await guest.tryCreate(text, colleague.auth)).json.paste_id };

  expect((await api("POST", `/pastes/${first.key}/ban-address`)).json).toEqual({ removed: 2 });

  for (const paste of [first, second]) expect(await neighbour.raw(paste)).toHaveStatus(404);
  for (const paste of [innocent, colleagues]) expect(await guest.raw(paste)).toHaveStatus(200);
  expect(await guest.tryCreate(text)).toBeProblem(403, /banned/);
  expect(await guest.tryUpload("text")).toBeErrorLine(403, /banned/);
  expect(await neighbour.tryCreate(text)).toHaveStatus(201);

  const [ban] = (await api("GET", "/bans")).json.items;
  expect(await api("DELETE", `/bans/${ban.address_hash}`)).toHaveStatus(204);
  expect(await guest.tryCreate(text)).toHaveStatus(201);
});

test("a banned account loses what it shared, and keeps what was private", async ({
  site,
  guest,
}) => {
  const [api, member] = [adminApi(site), await apiMember(site)];
  const [first, second] = [await member.create(), await member.create()];
  const secret = await member.create({ ...text, visibility: "private" });

  expect((await api("POST", `/pastes/${first.key}/ban-account`)).json).toEqual({ removed: 2 });

  expect(await guest.raw(second)).toHaveStatus(404);
  expect(await member.list()).toBeProblem(401);
  await api("PATCH", `/users/${member.email}`, { disabled: false });
  expect(await member.keys()).toEqual([secret.key]);
  expect(await api("POST", `/pastes/${(await guest.create()).key}/ban-account`)).toBeProblem(
    400,
    /guest/,
  );
});

test("an address is in neither the storage nor the log, even once banned", async ({ site }) => {
  const [api, address] = [adminApi(site), "203.0.113.77"];
  const paste = await site.visitor(address).create();
  await api("POST", `/pastes/${paste.key}/ban-address`);
  const [{ address_hash }] = (await api("GET", "/bans")).json.items;

  const found = new Set<string>();
  for await (const bytes of site.storage.contents()) {
    for (const sought of [address, address_hash]) if (bytes.includes(sought)) found.add(sought);
  }
  expect([...found]).toEqual([address_hash]);
  expect(site.log).not.toContain(address);
  expect(site.log).not.toContain(paste.key);
});

test("a pause stops guests at once and outlasts a restart, while members and readers go on", async ({
  startSite,
}) => {
  const site = await startSite();
  const [guest, member] = [site.visitor(), await apiMember(site)];
  const earlier = await guest.create();

  await adminApi(site)("PUT", "/guest-pause", { paused: true });

  expect(await guest.tryCreate(text)).toBeProblem(503, /paused/);
  expect(await guest.tryUpload("text")).toBeErrorLine(503, /paused/);
  expect(await guest.raw(earlier)).toHaveStatus(200);
  await member.create();

  await site.stop();
  await site.start();
  expect(await guest.tryCreate(text)).toBeProblem(503, /paused/);
  await adminCommand(site.storage)(["resume"]);
  expect(await guest.tryCreate(text)).toHaveStatus(201);
});
