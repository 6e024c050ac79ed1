import { apiMember } from "./support/api-member";
import { expect, test as base } from "./support/test";
import { asShell } from "./support/visitor";
import { Wire } from "./support/wire";

const LARGE = "a line of a long log\n".repeat(499_000);
const CLOSE = { connection: "close" };

const test = base.extend<{ wire: () => Wire }>({
  wire: async ({ site, address }, provide) => {
    const opened: Wire[] = [];
    await provide(() => opened[opened.push(new Wire(site, address)) - 1]);
    for (const { socket } of opened) socket.destroy();
  },
});

const answered = (wires: Wire[]) => wires.filter((wire) => wire.hasAnswer).length;
const times = (count: number, make) => Array.from({ length: count }, (_, n) => make(n));

test("a pipelined request starts only once the answer before it is read", async ({
  site,
  guest,
  wire,
}) => {
  const large = await (await apiMember(site, "paid")).create({ content: LARGE });
  const once = await guest.create({ content: "the secret", burn_after_reading: true });
  const pipeline = wire()
    .send(`GET /raw/${large.key}`)
    .send(`GET /raw/${large.key}.again`)
    .send(`GET /raw/${once.key}`, { ...asShell, ...CLOSE });
  await expect.poll(() => pipeline.hasAnswer).toBe(true);
  expect(await guest.details(once)).toHaveStatus(200);

  const bodies = (await pipeline.readAll()).split(/HTTP\/1.1 200 .*?\r\n\r\n/s).slice(1);
  expect(bodies.map(({ length }) => length)).toEqual([LARGE.length, LARGE.length, 10]);
});

for (const cached of [false, true]) {
  test(`an address that does not read holds two large answers, ${cached ? "from" : "past"} the cache`, async ({
    site,
    guest,
    wire,
  }) => {
    const owner = await apiMember(site, "paid");
    const { key } = await owner.create({ content: LARGE });
    const small = await guest.create({ content: LARGE.slice(0, 500_000) });
    const paths = times(4, (n) => `/raw/${key}.copy${n}`);
    if (cached) for (const path of paths) await site.visitor().get(path);

    const stalled = paths.map((path) => wire().send(`GET ${path}`, CLOSE));
    await expect.poll(() => answered(stalled)).toBe(2);
    expect(await site.visitor().raw({ key }, owner.auth)).toServe(LARGE);
    expect(await guest.raw(small)).toHaveStatus(200);
    expect(answered(stalled)).toBe(2);

    for (const answer of await Promise.all(stalled.map((one) => one.readAll())))
      expect(answer.endsWith(LARGE)).toBe(true);
  });
}

test("an office reads one cached copy of a large paste all at once", async ({
  site,
  guest,
  wire,
}) => {
  const paste = await (await apiMember(site, "paid")).create({ content: LARGE });
  await guest.raw(paste);

  const readers = times(10, () => wire().send(`GET /raw/${paste.key}`));
  await expect.poll(() => answered(readers)).toBe(10);
});

for (const [way, line, headers] of [
  ["the API", "POST /api/v1/pastes", {}],
  ["pastebin.com's protocol", "POST /api/api_post.php", {}],
  ["a page's form", "POST /sign-in", { "next-action": "unknown" }],
] as const) {
  test(`stalled uploads to ${way} are let in a few at a time`, async ({ site, guest, wire }) => {
    const asking = { ...headers, expect: "100-continue", "content-length": "3300000" };
    const stalled = times(20, () => wire().send(line, asking));
    await expect.poll(() => answered(stalled)).toBe(6);

    await guest.create({ content: LARGE.slice(0, 400_000) });
    await (await apiMember(site, "paid")).create({ content: LARGE.slice(0, 2_000_000) });
    expect(answered(stalled)).toBe(6);

    stalled.find((one) => one.hasAnswer).socket.destroy();
    await expect.poll(() => answered(stalled)).toBe(7);
  });
}

test("an address's 33rd large upload is refused unread", async ({ wire }) => {
  const all = times(40, () => wire().send("POST /api/v1/pastes", { "content-length": "3300000" }));
  await expect.poll(() => answered(all)).toBe(8);

  const refused = all.find((one) => one.hasAnswer);
  expect(await refused.readAll()).toMatch(/^HTTP\/1.1 503.*"code":"busy"/s);
});

test("uploads that wait for room are all stored in the end, announced or not", async ({ site }) => {
  const { visitor, auth } = await apiMember(site, "paid");
  const framings = [{}, { "transfer-encoding": "chunked" }];
  const replies = await Promise.all(
    times(6, (n) => visitor.send("POST", "/", { ...auth, ...framings[n % 2] }, LARGE)),
  );

  for (const reply of replies) expect(reply).toHaveStatus(201);
});

for (const SIGN_UP of ["off", "on"]) {
  test(`with SIGN_UP=${SIGN_UP}, a member who does not read holds up nobody at their address`, async ({
    startSite,
    address,
  }) => {
    const site = await startSite({ SIGN_UP });
    const [member, colleague] = [await apiMember(site, "paid"), await apiMember(site)];
    const paste = await member.create({ content: LARGE });
    const ask = ({ auth }) =>
      new Wire(site, address).send(`GET /raw/${paste.key}`, { ...auth, ...CLOSE });
    const stalled = times(3, () => ask(member));
    await expect.poll(() => answered(stalled)).toBe(2);

    for (const sender of [colleague.auth, {}])
      expect(await site.visitor(address).raw(paste, sender)).toServe(LARGE);

    expect(answered(stalled)).toBe(2);
    for (const { socket } of stalled) socket.destroy();
  });
}
