import { editor } from "./support/editor-page";
import type { Reply } from "./support/reply";
import { unusedKey } from "./support/samples";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { withPassword } from "./support/visitor";

/** Repeats `attempt` until it is refused. A window's edge may let one more through. */
async function expectLimit(limit: number, status: number, attempt: () => Promise<Reply>) {
  for (let used = 0; used < limit; used++)
    expect(await attempt(), `try ${used + 1}`).toHaveStatus(status);
  const next = await attempt();
  const refused = next.status === status ? await attempt() : next;
  expect(refused).toHaveStatus(429);
  expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
}

const text = { content: "x" };

test("a guest makes ten pastes a day, by all ways in together", async ({ guest, site, page }) => {
  await expectLimit(10, 201, () => guest.tryCreate(text));

  expect(await guest.tryUpload("x")).toBeErrorLine(429);
  await page.goto("/");
  await editor(page).text.fill("my draft");
  await editor(page).create.click();
  await expect(editor(page).error).toContainText(/day/);
  await expect(editor(page).text).toHoldText("my draft");
  expect(await site.visitor().tryCreate(text)).toHaveStatus(201);
});

test("the editor refuses a guest whose quota is spent before it reads the form", async ({
  guest,
}) => {
  const sendNoForm = () => guest.send("POST", "/api/editor", { "x-offcut-editor": "1" }, "no form");
  expect(await sendNoForm()).toBeProblem(400);

  await expectLimit(10, 201, () => guest.tryCreate(text));

  expect(await sendNoForm()).toBeProblem(429);
});

test("creating all at once does not stretch the quota", async ({ guest }) => {
  const replies = await Promise.all(Array.from({ length: 30 }, () => guest.tryCreate(text)));

  expect([10, 11]).toContain(replies.filter((reply) => reply.status === 201).length);
});

test("an IPv6 network is one guest", async ({ site }) => {
  let host = 0;

  await expectLimit(10, 201, () => site.visitor(`2001:db8:0:1::${++host}`).tryCreate(text));

  expect(await site.visitor("2001:db8:0:2::1").tryCreate(text)).toHaveStatus(201);
});

test("a guest cannot choose an address by sending a forwarding header through the proxy", async ({
  site,
  address,
}) => {
  let claimed = 0;

  await expectLimit(10, 201, () =>
    site.visitor(`192.0.2.${++claimed}, ${address}`).tryCreate(text),
  );
});

test("a guesser is refused over 90% of the time, and a hit looks like a miss @limit", async ({
  guest,
  site,
}) => {
  const real = await site.visitor().create();
  const routes = ["/raw/", "/api/v1/pastes/", "/dl/"];

  await expectLimit(30, 404, () => guest.raw({ key: unusedKey() }));
  const statuses = [];
  for (let guess = 0; guess < 400; guess++)
    statuses.push((await guest.get(routes[guess % 3] + unusedKey())).status);

  expect(statuses.filter((status) => status === 429).length / (400 + 32)).toBeGreaterThan(0.9);
  await expectLimit(0, 404, () => guest.raw({ key: unusedKey() }));
  for (const route of [...routes, "/"])
    expect(await guest.get(route + real.key), route).toHaveStatus(429);
  expect(await site.visitor().raw(real)).toHaveStatus(200);
});

test("a missing page counts once against the guesser's budget", async ({ guest }) => {
  await expectLimit(30, 404, () => guest.get(`/${unusedKey()}`));
});

test("paths that could not be a key, and another site's images, cost nothing", async ({
  guest,
}) => {
  const paste = await guest.create({ content: "text" });
  const asImage = {
    "sec-fetch-site": "cross-site",
    "sec-fetch-dest": "image",
    "sec-fetch-mode": "no-cors",
  };

  for (let n = 0; n < 35; n++) {
    expect(await guest.get(`/raw/not-a-key-${n}`)).toHaveStatus(404);
    expect(await guest.raw({ key: unusedKey() }, asImage)).toHaveStatus(403);
  }

  expect(await guest.raw(paste)).toServe("text");
});

test("after ten wrong passwords even the right one must wait @limit", async ({ guest, site }) => {
  const paste = await guest.create({ content: "text", password: "right" });
  for (let n = 0; n < 12; n++)
    expect(await guest.raw(paste, withPassword("right"))).toServe("text");

  await expectLimit(10, 401, () => guest.raw(paste, withPassword("wrong")));

  expect(await guest.raw(paste, withPassword("right"))).toHaveStatus(429);
  expect(await site.visitor().raw(paste, withPassword("right"))).toServe("text");
});

test("guessing passwords all at once gives no more tries", async ({ guest }) => {
  const paste = await guest.create({ content: "text", password: "right" });

  const replies = await Promise.all(
    Array.from({ length: 40 }, (_, n) => guest.raw(paste, withPassword(`guess ${n}`))),
  );

  expect(replies.filter((reply) => reply.status === 401).length).toBeLessThanOrEqual(11);
});

test("each limit of an address follows its setting, and cached views are free", async ({
  startSite,
}) => {
  const site = await startSite({
    GUEST_MAX_BYTES: "100",
    GUEST_PASTES_PER_DAY: "2",
    VIEWS_PER_MINUTE: "8",
    NOT_FOUND_PER_5_MINUTES: "3",
    WRONG_PASSWORDS_PER_10_MINUTES: "4",
  });
  const locked = await site.visitor().create({ content: "x", password: "right" });
  const open = await site.visitor().create({ content: "x".repeat(100) });
  const [author, viewer, guesser, cracker, fan] = Array.from({ length: 5 }, () => site.visitor());

  expect(await author.tryUpload("x".repeat(101))).toBeErrorLine(413, /100/);
  await expectLimit(2, 201, () => author.tryCreate(text));
  await expectLimit(8, 206, () => viewer.raw(open, { range: "bytes=0-0" }));
  expect(await viewer.delete(await viewer.create(text))).toHaveStatus(204);
  await expectLimit(8, 206, () =>
    fan.raw(open, { range: "bytes=0-0", origin: "https://other.example" }),
  );
  await expectLimit(3, 404, () => guesser.raw({ key: unusedKey() }));
  await expectLimit(4, 401, () => cracker.raw(locked, withPassword("wrong")));
  for (let view = 0; view < 20; view++) expect(await fan.raw(open)).toHaveStatus(200);
});

for (const setting of ["ALL_GUESTS_PASTES_PER_MINUTE", "SITE_PASTES_PER_MINUTE"]) {
  test(`${setting} holds across addresses, and one refused guest cannot spend it`, async ({
    startSite,
  }) => {
    const site = await startSite({ [setting]: "6", GUEST_PASTES_PER_DAY: "1" });
    const greedy = site.visitor();
    let made = 0;
    for (let n = 0; n < 10; n++) made += Number((await greedy.tryCreate(text)).status === 201);

    await expectLimit(6 - made, 201, () => site.visitor().tryCreate(text));
  });
}

test("forwarding headers from an untrusted peer are ignored, and logged once", async ({
  startSite,
}) => {
  const site = await startSite({ TRUSTED_PROXIES: "192.0.2.0/24" });

  const forged = await site.visitor().tryCreate(text, { "x-forwarded-host": "elsewhere.example" });
  await expectLimit(9, 201, () => site.visitor().tryCreate(text));

  expect(forged.json.url).toContain(site.url);
  await expect
    .poll(() => site.log.split("\n").filter((line) => line.includes("TRUSTED_PROXIES")))
    .toHaveLength(1);
});

test("servers share their limits through Redis, and keep their own while it is down", async ({
  startSite,
}) => {
  test.skip(!onServices, "needs Redis");
  const one = await startSite({ GUEST_PASTES_PER_DAY: "3" });
  const two = await startSite({ GUEST_PASTES_PER_DAY: "3" }, one.storage);
  async function expectSharedQuota() {
    const { address } = one.visitor();
    let turn = 0;
    await expectLimit(3, 201, () => (turn++ % 2 ? one : two).visitor(address).tryCreate(text));
  }
  await expectSharedQuota();

  one.storage.relays!.redis.cut();
  const guest = one.visitor();
  await expectLimit(3, 201, () => guest.tryCreate(text));
  const paste = await one.visitor().create({ content: "text" });
  expect(await guest.raw(paste)).toServe("text");
  expect(await guest.delete(paste)).toHaveStatus(204);
  expect(await guest.raw(paste)).toHaveStatus(404);

  one.storage.relays!.redis.restore();
  await expect(expectSharedQuota).toPass({ timeout: 30_000 });
});
