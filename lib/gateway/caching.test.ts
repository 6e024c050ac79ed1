import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterEach, expect, test, vi } from "vitest";
import { metrics } from "@/lib/platform/metrics";
import { platformSlot } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { withCache } from "./caching";
import { GO_ALONE } from "./reservations";
import { now, ResponseCache } from "./response-cache";

vi.mock("@/lib/analytics/counter");
vi.mock("@/lib/web/visits", async (original) => ({ ...(await original()), visitOf: () => {} }));
platformSlot.current = { settings: readSettings({}) };
afterEach(() => vi.useRealTimers());

const from = (address) => ({ headers: { "x-forwarded-for": address } });

const PASTE = "/raw/aB3dE5gH7j";
const CACHEABLE = { "cache-control": "public, s-maxage=45", "cache-tag": "a", etag: '"1"' };

/** A cache on a real server, in front of an app that answers when the test tells it to. */
async function cachedSite({ onTestFinished }, maxBytes = 1e6) {
  const cache = new ResponseCache(maxBytes);
  const held = [];
  const server = createServer(withCache(cache, (_request, response) => held.push(response)));
  let arrived = 0;
  server.on("request", () => arrived++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const get = (path = PASTE, init) =>
    fetch(`http://127.0.0.1:${server.address().port}${path}`, init);
  const nextMiss = () => vi.waitUntil(() => held.shift(), { interval: 2, timeout: 10_000 });
  const miss = async (path, body, headers = CACHEABLE, init = {}) => {
    const answer = get(path, init);
    (await nextMiss()).writeHead(200, headers).end(body);
    return (await answer).text();
  };
  const arrivals = (count) => vi.waitUntil(() => arrived === count, { timeout: 10_000 });
  return { port: server.address().port, cache, held, get, nextMiss, miss, arrivals };
}

test("a delete during a fill keeps the old text out of the cache", async (context) => {
  const site = await cachedSite(context);
  const early = site.get();
  const filling = await site.nextMiss();
  const waiting = site.get();
  await site.arrivals(2);

  site.cache.purge(["a"]);
  filling.writeHead(200, CACHEABLE).end("deleted text");
  (await site.nextMiss()).writeHead(404).end();

  expect(await (await early).text()).toBe("deleted text");
  expect((await waiting).status).toBe(404);
});

test("a sweep drops the copies that have run out, and no others", async (context) => {
  const site = await cachedSite(context);
  await site.miss(PASTE, "brief", { ...CACHEABLE, "cache-control": "public, s-maxage=20" });
  await site.miss("/raw/zB3dE5gH7j", "lasting");

  site.cache.dropStale({ ...now(), wall: Date.now() + 21_000 });

  expect(await site.miss(PASTE, "fetched again")).toBe("fetched again");
  expect(await (await site.get("/raw/zB3dE5gH7j")).text()).toBe("lasting");
});

test("many that miss together cost one request", async (context) => {
  const site = await cachedSite(context);
  const answers = Array.from({ length: 20 }, async () => (await site.get()).text());
  await site.arrivals(20);
  (await site.nextMiss()).writeHead(200, CACHEABLE).end("text");

  expect(await Promise.all(answers)).toEqual(Array(20).fill("text"));
  expect(site.held).toEqual([]);
});

test("an answer that is not cacheable is never shared with those who waited", async (context) => {
  const site = await cachedSite(context);
  const answers = [site.get(), site.get()];
  await site.arrivals(2);
  (await site.nextMiss()).writeHead(200, { "cache-control": "private, no-store" }).end("secret");
  (await site.nextMiss()).writeHead(410).end();

  const statuses = await Promise.all(answers.map(async (answer) => (await answer).status));
  expect(new Set(statuses)).toEqual(new Set([200, 410]));
});

test.for([
  ["a page that is no paste", "/mine", {}],
  ["the text at a page's address", "/aB3dE5gH7j", { accept: "text/plain" }],
  ["a request with a password", PASTE, { "x-password": "secret" }],
])("nobody waits behind %s", async ([, path, headers], context) => {
  const site = await cachedSite(context);
  site.get(path, { headers }).catch(() => {});
  await site.nextMiss();

  const second = site.get(path, { headers });
  (await site.nextMiss()).end("second");
  expect(await (await second).text()).toBe("second");
});

test("those who wait go on as soon as the answer is known to be private", async (context) => {
  const site = await cachedSite(context);
  site.get().catch(() => {});
  const slow = await site.nextMiss();
  const waiting = site.get();
  await site.arrivals(2);

  slow.emit(GO_ALONE);
  (await site.nextMiss()).writeHead(404).end();
  expect((await waiting).status).toBe(404);
});

test("an answer that is written in pieces is stored whole", async (context) => {
  const site = await cachedSite(context);
  const answer = site.get();
  const filling = (await site.nextMiss()).writeHead(200, CACHEABLE);
  filling.write("one, ");
  filling.write(Buffer.from("two, "));
  filling.end("three");
  await (await answer).text();

  expect(await (await site.get()).text()).toBe("one, two, three");
});

test("a page that was cut short when its reader left is not stored", async (context) => {
  const site = await cachedSite(context);
  const leaving = new AbortController();
  const answer = site.get(PASTE, { signal: leaving.signal });
  const filling = await site.nextMiss();
  filling.writeHead(200, CACHEABLE).write("half");
  await answer;
  leaving.abort();
  await once(filling, "close");
  filling.end();

  expect(await site.miss(PASTE, "whole")).toBe("whole");
});

test("an entry ages, answers its ETag, and ends on time", async (context) => {
  const site = await cachedSite(context);
  vi.useFakeTimers({ toFake: ["Date"] });
  await site.miss(PASTE, "old");

  vi.advanceTimersByTime(43_000);
  const revalidated = await site.get(PASTE, { headers: { "if-none-match": '"1"' } });
  expect([revalidated.status, revalidated.headers.get("age")]).toEqual([304, "43"]);

  vi.advanceTimersByTime(2000);
  expect(await site.miss(PASTE, "new")).toBe("new");
});

test("an entry ends on time though the clock is put back", async (context) => {
  const site = await cachedSite(context);
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  await site.miss(PASTE, "old");

  vi.setSystemTime(Date.now() - 3_600_000);
  vi.advanceTimersByTime(44_000);
  expect((await site.get()).headers.get("age")).toBe("44");

  vi.advanceTimersByTime(1000);
  expect(await site.miss(PASTE, "new")).toBe("new");
});

test("a long life is for the CDN alone, and a copy does not pass it on", async (context) => {
  const site = await cachedSite(context);
  vi.useFakeTimers({ toFake: ["Date"] });
  await site.miss(PASTE, "old", { ...CACHEABLE, "cache-control": "public, s-maxage=86400" });
  expect((await site.get()).headers.get("cache-control")).toBe("public, s-maxage=45");

  vi.advanceTimersByTime(45_000);
  expect(await site.miss(PASTE, "new")).toBe("new");
});

test("a purge takes every URL with the tag, and no other", async (context) => {
  const site = await cachedSite(context);
  await site.miss("/a", "old");
  await site.miss("/a?fbclid=x", "old");
  await site.miss("/b", "other", { ...CACHEABLE, "cache-tag": "b" });
  site.cache.purge(["a"]);

  expect(await site.miss("/a", "new")).toBe("new");
  expect(await site.miss("/a?fbclid=x", "new")).toBe("new");
  expect(await (await site.get("/b")).text()).toBe("other");
});

test("the least recently used entry makes room for a new one", async (context) => {
  const site = await cachedSite(context, 150_000);
  await site.miss("/first", "x".repeat(100_000), CACHEABLE, from("192.0.2.1"));
  await site.miss("/second", "x".repeat(100_000), CACHEABLE, from("192.0.2.2"));

  expect((await site.get("/second")).headers.get("x-cache")).toBe("HIT");
  expect(await site.miss("/first", "fetched again")).toBe("fetched again");
});

test("one address that asks in many ways pushes out only its own copies", async (context) => {
  const site = await cachedSite(context, 200_000);
  const large = "x".repeat(20_000);
  await site.miss("/shared", large, CACHEABLE, from("192.0.2.1"));
  for (let n = 0; n < 20; n++)
    await site.miss(`${PASTE}.${n}`, large, CACHEABLE, from("192.0.2.2"));

  for (const path of ["/shared", `${PASTE}.18`, `${PASTE}.19`])
    expect((await site.get(path)).headers.get("x-cache"), path).toBe("HIT");
  expect(await site.miss(`${PASTE}.0`, "fetched again")).toBe("fetched again");
});

test("small answers that nobody asks for again take only a part of a large cache", async (context) => {
  const site = await cachedSite(context, 64e6);
  const [small, large] = ["x".repeat(500_000), "x".repeat(2e6)];
  const isHit = async (path) => (await site.get(path)).headers.get("x-cache") === "HIT";
  const crowdOut = async (name) => {
    for (let n = 0; n < 20; n++) await site.miss(`/${name}${n}`, small);
  };
  await site.miss("/large", large);
  await site.miss("/wanted", small);
  expect(await isHit("/wanted")).toBe(true);
  await site.miss("/late", small);

  await crowdOut("first");
  const { evicted } = metrics.cacheReads;
  expect(await site.miss("/late", "fetched again")).toBe("fetched again");
  expect(metrics.cacheReads.evicted, "what was read once is not hot").toBe(evicted);
  await crowdOut("second");

  for (const path of ["/large", "/wanted", "/late", "/second19"])
    expect(await isHit(path), path).toBe(true);
  expect(await site.miss("/second0", "fetched again")).toBe("fetched again");
});

test("a lone address may fill the cache, and gives way when others come", async (context) => {
  const site = await cachedSite(context, 200_000);
  const large = "x".repeat(20_000);
  const fill = async (name, count, address) => {
    for (let n = 0; n < count; n++)
      await site.miss(`/${name}${n}`, large, CACHEABLE, from(address));
  };
  const expectHits = async (...paths) => {
    for (const path of paths)
      expect((await site.get(path)).headers.get("x-cache"), path).toBe("HIT");
  };
  await fill("cdn", 8, "192.0.2.1");
  await expectHits("/cdn0", "/cdn7");

  await fill("first", 2, "192.0.2.2");
  await fill("more", 8, "192.0.2.1");
  await fill("second", 2, "192.0.2.3");
  await expectHits("/first0", "/first1", "/second0", "/second1", "/more7");
});

test.for([
  [`${PASTE}?fbclid=x&utm_source=y`, PASTE],
  [`${PASTE}?a&%63harset=gbk&errors`, `${PASTE}?charset=gbk&errors=`],
  [`${PASTE}?grep=a%2Bb+%26&grep=%C3%A9&x=1`, `${PASTE}?grep=a%2Bb+%26&grep=%C3%A9`],
  [`${PASTE}?uncounted=1&x`, `${PASTE}?uncounted=1`],
  ["/aB3dE5gH7j?F2-charset=gbk&lines=1", "/aB3dE5gH7j?F2-charset=gbk"],
  ["/s/code?charset=gbk", "/s/code"],
  ["/mine?q=a%20b", "/mine?q=a%20b"],
])("the app is shown %s as %s", async ([asked, shown], context) => {
  const site = await cachedSite(context);
  site.get(asked, { headers: { accept: "text/html" } }).catch(() => {});

  expect((await site.nextMiss()).req.url).toBe(shown);
});

test("only a miss for what was dropped while fresh counts against the hit rate", async (context) => {
  const site = await cachedSite(context, 150_000);
  const large = "x".repeat(100_000);
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  Object.assign(metrics.cacheReads, { hit: 0, cold: 0, evicted: 0 });
  await site.miss("/first", large);
  await site.miss("/second", large);
  await site.miss("/secret", "text", { "cache-control": "private, no-store" });
  await (await site.get("/second")).text();
  expect(metrics.cacheReads).toEqual({ hit: 1, cold: 2, evicted: 0 });

  await site.miss("/first", large);
  expect(metrics.cacheReads).toEqual({ hit: 1, cold: 2, evicted: 1 });

  vi.advanceTimersByTime(46_000);
  await site.miss("/second", large);
  expect(metrics.cacheReads).toEqual({ hit: 1, cold: 3, evicted: 1 });
});

test("hits on one connection are each whole, and a client that asks to close is told so", async (context) => {
  const site = await cachedSite(context);
  await site.miss(PASTE, "the text");
  const ask = (more = "") =>
    `GET ${PASTE} HTTP/1.1\r\nHost: 127.0.0.1:${site.port}\r\nAccept-Encoding: gzip\r\n${more}\r\n`;

  const socket = connect(site.port, "127.0.0.1");
  socket.write(
    ask() + ask() + ask('If-None-Match: "1"\r\n') + ask() + ask("Connection: close\r\n"),
  );

  const answers = (await text(socket)).split("HTTP/1.1 ").slice(1);
  const seen = answers.map((answer) => [
    answer.slice(0, 3),
    /^connection: (.*)$/im.exec(answer)[1],
    answer.split("\r\n\r\n")[1],
  ]);
  expect(seen).toEqual([
    ["200", "keep-alive", "the text"],
    ["200", "keep-alive", "the text"],
    ["304", "keep-alive", ""],
    ["200", "keep-alive", "the text"],
    ["200", "close", "the text"],
  ]);
});
