import { gzipSync } from "node:zlib";
import { backUp, keyOfSite, restore } from "./support/backup";
import { TARGET } from "./support/linker";
import { logLine } from "./support/log-line";
import { line, reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { asShell, bearer, type Visitor, withPassword } from "./support/visitor";
import { watchingMember } from "./support/visits";

const CDN_LOG_TOKEN = "the-token-that-the-cdn-sends";

const ship = (sender: Visitor, body: string | Buffer, token = CDN_LOG_TOKEN) =>
  sender.send("POST", "/api/v1/cdn-logs", bearer(token), body);

test("every way of reading counts once, from the cache or not, and nothing else counts", async ({
  site,
  guest,
}) => {
  const owner = await watchingMember(site);
  const expected = new Map<{ key: string }, object>();

  const ways = ["/KEY", "/KEY.txt?a=1", "/share/KEY", "/raw/KEY", "/raw/KEY/a.txt", "/dl/KEY"];
  for (const way of [...ways, "/embed/KEY", "shell", "link"]) {
    const subject = await (way === "link"
      ? owner.link()
      : owner.create({ files: [{ name: "a.txt", content: way }] }));
    const path = way.includes("KEY") ? way.replace("KEY", subject.key) : `/${subject.key}`;
    const headers = way === "shell" ? asShell : {};
    const replies = [await guest.get(path, headers), await guest.get(path, headers)];
    for (const reply of replies) expect(reply.headers["set-cookie"], way).toBeUndefined();
    expect(replies[0].headers["x-cache"], way).toBe("MISS");
    if (way !== "shell") expect(replies[1].headers["x-cache"], way).toBe("HIT");
    await guest.send("HEAD", path, headers);
    await guest.get(path, { ...headers, "if-none-match": replies[0].headers.etag ?? '"none"' });
    expected.set(Object.assign(subject, { way }), { total: 3, unique: 1, bots: 0 });
  }

  const locked = await owner.create({ content: "secret", password: "pw" });
  expect(await guest.get(`/${locked.key}`)).toHaveStatus(401);
  expect(await guest.raw(locked, withPassword("wrong"))).toHaveStatus(401);
  expect(await guest.raw(locked, withPassword("pw"))).toServe("secret");
  expect(await guest.reveal(locked, withPassword("pw"))).toHaveStatus(200);
  expected.set(locked, { total: 2 });

  const [unread, previewed] = [await owner.create(), await owner.link()];
  expect(await guest.details(unread)).toHaveStatus(200);
  expect(await guest.get(`/raw/${unread.key}/missing.txt`)).toHaveStatus(404);
  expect(await guest.raw(unread, { range: "bytes=0-1" })).toHaveStatus(206);
  for (const headers of [{}, {}, asShell, asShell]) {
    expect(await guest.get(`/${previewed.key}+`, headers)).toHaveStatus(200);
  }
  expected.set(unread, { total: 0, bots: 0 }).set(previewed, { total: 0, bots: 0 });

  const shared = await owner.link();
  for (const headers of [
    { "user-agent": "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)" },
    { "user-agent": "WhatsApp/2.23.20.0" },
    { "user-agent": "" },
    { "sec-purpose": "prefetch" },
    asShell,
    { referer: "https://News.example.org:8443/item?id=1", "cf-ipcountry": "DE" },
  ]) {
    expect(await site.visitor().get(`/${shared.key}`, headers)).toHaveStatus(302);
  }
  expected.set(shared, {
    total: 2,
    unique: 2,
    bots: 4,
    countries: [{ country: "DE", visits: 1 }],
    referrers: [{ host: "news.example.org", visits: 1 }],
  });

  await owner.allStored();
  for (const [subject, stats] of expected) {
    expect.soft(await owner.stats(subject), JSON.stringify(subject)).toMatchObject(stats);
  }
});

test.describe("in a browser", () => {
  // Headless Chromium says what it is, and would count as a bot.
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("a page counts once, whatever its reader then does", async ({ site, page, context }) => {
    const owner = await watchingMember(site);
    const long = await owner.create({ content: `${"a line of a long log\n".repeat(20_000)}last` });
    const locked = await owner.create({ content: "secret", password: "pw" });

    const rest = page.waitForResponse(`**/raw/${long.key}*`);
    await reader(page).open(long.key);
    await rest;
    await actions(page).button("Copy").click();
    await reader(page).find("last");
    await expect(line(page, 20_001)).toBeInViewport();
    await actions(page).download();
    await page.keyboard.press("Escape");
    await actions(page).choose("Fork");
    await page.waitForURL(/fork=/);

    await page.goto(`/${locked.key}`);
    await reader(page).password.fill("pw");
    await reader(page).unlock.click();
    expect(await reader(page).texts()).toEqual(["secret"]);

    await owner.allStored();
    expect(await owner.stats(long)).toMatchObject({ total: 1, bots: 0 });
    expect(await owner.stats(locked)).toMatchObject({ total: 1, bots: 0 });
    expect(await context.cookies()).toEqual([]);
  });
});

test("without CDN_LOG_TOKEN, no log is taken", async ({ guest }) => {
  expect(await ship(guest, "")).toBeProblem(401);
  expect(await ship(guest, "", "undefined")).toBeProblem(401);
});

test("counts from the server and a CDN outlive a stop and a restore, and name nobody @services", async ({
  startSite,
  newStorage,
}) => {
  test.slow();
  const site = await startSite({ CDN_LOG_TOKEN, LOG_LEVEL: "debug" });
  const owner = await watchingMember(site);
  const [link, gone] = [await owner.link({ alias: "kept" }), await owner.link({ alias: "gone" })];
  await owner.visitor.send("DELETE", `/api/v1/links/${gone.code}`, owner.auth);
  const cdn = site.visitor();

  const batch = `${logLine("/s/kept", { EdgeResponseStatus: 302 }).repeat(2)}{"secret-query\n`;
  expect(await ship(cdn, batch, "wrong")).toBeProblem(401);
  for (const body of [batch, gzipSync(batch)]) {
    const receipt = { hits: 2, ignored: 0, broken: 1, broken_lines: [3] };
    expect((await ship(cdn, body)).json).toEqual(receipt);
  }
  expect((await owner.stats(link)).total).toBe(2);
  // What Cloudflare sends to see whether a destination works.
  expect(await ship(cdn, gzipSync('{"content":"tests"}'))).toHaveStatus(200);
  const huge = Buffer.alloc(8 * 1024 * 1024 + 1, "\n");
  for (const body of [huge, gzipSync(huge)]) {
    expect(await ship(cdn, body)).toBeProblem(413, /8388608 bytes/);
  }
  expect(await ship(cdn, gzipSync(batch).subarray(0, 40))).toBeProblem(400, /gzip/);

  const referer = "https://news.example.org/item?secret-query";
  const visitor = site.visitor("198.51.100.77");
  for (let n = 0; n < 3; n++) await visitor.get("/s/kept", { ...asShell, referer });
  expect(await site.stop("SIGTERM")).toBe(0);

  const traces = [Buffer.from(site.log)];
  for await (const bytes of site.storage.contents()) traces.push(bytes);
  const isKept = (text: string) => traces.some((bytes) => bytes.includes(text));
  expect(["news.example.org", visitor.address, "secret-query"].filter(isKept)).toEqual([
    "news.example.org",
  ]);

  const [storage, SECRET_KEY] = [await newStorage(), await keyOfSite(site.storage)];
  await restore(storage, await backUp(site.storage), { SECRET_KEY });
  // The same clients now reach the restored site.
  site.url = (await startSite({ SECRET_KEY, CDN_LOG_TOKEN }, storage)).url;
  expect(await ship(cdn, batch)).toHaveStatus(200);
  const stats = await owner.stats(link);
  expect(stats).toMatchObject({
    total: 5,
    unique: 1,
    countries: [{ country: "NZ", visits: 2 }],
    referrers: [{ host: "news.example.org", visits: 5 }],
  });
  expect(stats.series.reduce((sum, { visits }) => sum + visits, 0)).toBe(5);
  expect((await visitor.get("/s/kept")).headers.location).toBe(TARGET);
  expect(await owner.tryShorten({ alias: "gone" })).toBeProblem(409);
});

test("two servers add up, and lose nothing while the database is away @services", async ({
  startSite,
  newStorage,
}) => {
  test.skip(!onServices, "The embedded database takes one server.");
  test.slow();
  const storage = await newStorage();
  const sites = await Promise.all([1, 2].map(() => startSite({ CDN_LOG_TOKEN }, storage)));
  const owner = await watchingMember(sites[0]);
  const [link, logged] = [await owner.link(), await owner.create()];
  const visit = async (server: number, address: string) =>
    expect(await sites[server].visitor(address).get(`/${link.key}`)).toHaveStatus(302);
  const shipToBoth = (batch: string) =>
    Promise.all(sites.map(async (site) => (await ship(site.visitor(), batch)).status));

  expect(await shipToBoth(logLine(`/${logged.key}`))).toEqual([200, 200]);
  await visit(0, "192.0.2.1");
  await visit(1, "192.0.2.1");

  storage.relays!.postgres.cut();
  await visit(0, "192.0.2.2");
  await visit(1, "192.0.2.3");
  const refused = logLine(`/raw/${logged.key}`);
  expect(await shipToBoth(refused)).toEqual([503, 503]);
  for (const site of sites) {
    await expect.poll(() => site.log, { timeout: 20_000 }).toContain("Visits could not be stored");
  }
  await visit(0, "192.0.2.3");
  storage.relays!.postgres.restore();

  await expect.poll(() => shipToBoth(refused)).toEqual([200, 200]);
  await Promise.all(sites.map((site) => owner.allStored(site.visitor())));
  expect(await owner.stats(link)).toMatchObject({ total: 5, unique: 3 });
  expect((await owner.stats(logged)).total).toBe(2);
});
