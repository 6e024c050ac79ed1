import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, request, type Server, type ServerResponse } from "node:http";
import { startVarnish } from "../scripts/testing/services.js";
import { newAddress } from "./support/address";
import { apiMember } from "./support/api-member";
import { runCurl } from "./support/curl";
import { liveCalls } from "./support/live";
import { listenOnLoopback } from "./support/loopback";
import type { Reply } from "./support/reply";
import { onServices } from "./support/storage/storage";
import { expect, test as base } from "./support/test";
import { asShell, pathsOf, Visitor, withPassword } from "./support/visitor";
import { watchingMember } from "./support/visits";

type Varnish = {
  url: string;
  reader: Visitor;
  /** Resolves with the name by which Varnish's own programs find it. */
  standBefore(port: number | string): Promise<string>;
};

const listen = (server: Server): Promise<number> => listenOnLoopback(server.unref());

const test = base.extend<{ varnish: Varnish }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
  varnish: async ({}, provide) => {
    // The site must know the port before Varnish can start, and nothing else may take it meanwhile.
    const placeholder = createServer();
    const port = await listen(placeholder);
    const url = `http://127.0.0.1:${port}`;
    let running: { name: string; stop(): Promise<void> } | undefined;
    await provide({
      url,
      reader: new Visitor({ url }, newAddress()),
      async standBefore(backend) {
        await once(placeholder.close(), "close");
        running = await startVarnish(port, backend);
        return running.name;
      },
    });
    await running?.stop();
  },
});

test.skip(!onServices, "needs Varnish");

/** On a hit, Varnish also names the request that fetched the copy. */
const isHit = ({ headers }: Reply) => String(headers["x-varnish"]).includes(" ");

test("Varnish shares open pastes, and gives each client its own form", async ({
  site,
  guest,
  varnish: { url, reader, standBefore },
}) => {
  await standBefore(new URL(site.url).port);
  const paste = await reader.create({ content: "for all" });
  const page = `/${paste.key}`;

  await reader.get(page, { cookie: "a=1" });
  const shared = await reader.get(page, { cookie: "b=2" });
  expect(isHit(shared)).toBe(true);
  expect(shared.headers["content-type"]).toContain("text/html");
  expect(Object.keys(shared.headers).filter((name) => /xkey|surrogate|-tag$/.test(name))).toEqual([
    "x-robots-tag",
  ]);

  expect(isHit(await reader.get(`${page}?utm_source=chat&fbclid=x`))).toBe(true);
  expect(await reader.get(`/raw${page}?fbclid=x&grep=all&gclid=y`)).toServe("1:for all\n");

  const [script] = /\/_reader\/[^"]+\.js/.exec(shared.text)!;
  await reader.get(script, { accept: "*/*" });
  expect(isHit(await reader.get(script, { accept: "*/*" }))).toBe(true);

  await reader.get(page, { accept: "*/*" });
  await reader.get(page, { ...asShell, accept: "text/html" });
  expect(await reader.curl([url + page])).toServe("for all");
  expect(await reader.get(page, { accept: "text/plain" })).toServe("for all");
  const passing: Record<string, string>[] = [
    { rsc: "1" },
    { range: "bytes=0-1" },
    withPassword("x"),
  ];
  for (const headers of passing) expect(isHit(await reader.get(page, headers))).toBe(false);

  const locked = await guest.create({ content: "secret", password: "pw" });
  expect(await reader.raw(locked, withPassword("pw"))).toServe("secret");
  expect(await reader.raw(locked)).toHaveStatus(401);
  const burning = await guest.create({ content: "once", burn_after_reading: true });
  await reader.send("HEAD", `/raw/${burning.key}`, asShell);
  expect(await reader.raw(burning, asShell)).toServe("once");
  expect(await reader.raw(burning, asShell)).toHaveStatus(410);

  const live = await reader.create({ live: true, content: "one " });
  const { append, follow } = liveCalls(reader, live);
  await expect.poll(async () => isHit(await follow(4)), { intervals: [0] }).toBe(true);
  await append(4, "two");
  await expect.poll(async () => (await follow(4)).text).toBe("two");
  await reader.delete(live);
  await expect.poll(async () => (await follow(4)).status).toBe(404);
});

test("a change purges Varnish twice, though another node is dead", async ({
  startSite,
  varnish: { url, reader, standBefore },
}) => {
  const dead = `http://127.0.0.1:${await listen(createServer(({ socket }) => socket.destroy()))}`;
  const site = await startSite({
    CDN: "varnish",
    CDN_PURGE_URL: `${dead},${url}`,
    CDN_MAX_AGE: "86400",
  });
  await standBefore(new URL(site.url).port);
  const owner = await apiMember(site);
  const paste = await owner.create({ content: "old", ttl_seconds: null });
  expect((await reader.raw(paste)).headers["cache-control"]).toContain("s-maxage=86400");
  expect(isHit(await reader.raw(paste))).toBe(true);

  await owner.edit(paste, { content: "new" });
  await expect.poll(async () => (await reader.raw(paste)).text).toBe("new");
  await expect.poll(async () => isHit(await reader.raw(paste))).toBe(true);
  // Only the second purge, of both Varnish and the gateway, makes this copy a miss again.
  await site.storage.sql(`UPDATE "Cleanup" SET "dueAt" = "dueAt" - interval '10 seconds'`);
  await expect.poll(async () => (await reader.raw(paste)).headers["x-cache"]).toBe("MISS");

  const paths = [...pathsOf(paste), `/${paste.key}?fbclid=x`];
  for (const path of paths) expect(await reader.get(path), path).toHaveStatus(200);
  await reader.delete(paste);
  for (const path of paths) {
    await expect.poll(async () => (await reader.get(path)).status, path).toBe(404);
  }
  expect(site.log).toContain("A CDN purge failed");
});

test("a purge beats a fetch that is under way, and is not taken from a stranger", async ({
  varnish: { url, reader, standBefore },
}) => {
  const held: ServerResponse[] = [];
  const backend = createServer((_request, response) => held.push(response));
  await standBefore(await listen(backend));
  const cacheable = { "cache-control": "public, max-age=0, s-maxage=45", "surrogate-key": "tag" };

  const early = reader.get("/");
  await expect.poll(() => held.length).toBe(1);
  expect((await fetch(url, { method: "PURGE", headers: { xkey: "tag" } })).status).toBe(200);
  held[0]!.writeHead(200, cacheable).end("old");
  await early;

  const late = reader.get("/");
  await expect.poll(() => held.length).toBe(2);
  held[1]!.writeHead(200, cacheable).end("new");
  expect(await late).toServe("new");

  const unlisted = ["--interface", "127.0.0.2", "--request", "PURGE", "--header", "xkey: tag", url];
  expect(await runCurl(unlisted)).toHaveStatus(403);
  // From a listed address, but passed on by a proxy.
  expect(await reader.send("PURGE", "/", { xkey: "tag" })).toHaveStatus(403);
  expect(isHit(await reader.get("/"))).toBe(true);
});

test("Varnish's hits and the server's misses add up to the requests, and a link is purged", async ({
  startSite,
  varnish: { url, reader, standBefore },
}) => {
  test.slow();
  const CDN_LOG_TOKEN = "the-token-of-the-shipper";
  const site = await startSite({ CDN: "varnish", CDN_PURGE_URL: url, CDN_LOG_TOKEN });
  const name = await standBefore(new URL(site.url).port);
  const owner = await watchingMember(site);
  const [link, paste, probe] = [await owner.link(), await owner.create(), await owner.create()];

  // Stands between the shipper and the site, and can lose an answer after the batch was stored.
  let answersToLose = 0;
  const lossy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const onward = request(site.url + incoming.url, { method, headers }, (answer) => {
      if (answersToLose > 0) answer.resume().on("end", () => (answersToLose--, outgoing.destroy()));
      else answer.pipe(outgoing.writeHead(answer.statusCode!));
    });
    incoming.pipe(onward);
  });
  const OFFCUT_URL = `http://127.0.0.1:${await listen(lossy)}`;
  const shipper = spawn(process.execPath, ["deploy/varnish/ship-visits.mjs", "-n", name], {
    env: { PATH: process.env.PATH, OFFCUT_URL, CDN_LOG_TOKEN },
  });
  const exited = once(shipper, "close");
  let complaints = "";
  shipper.stderr.on("data", (chunk) => (complaints += chunk));

  try {
    // The log is read from the moment that varnishncsa attaches. The server saw only one of these.
    const probed = async () => (await reader.raw(probe), (await owner.stats(probe)).total);
    await expect.poll(probed, { timeout: 20_000 }).toBeGreaterThan(1);

    answersToLose = 1;
    const odd = { referer: 'https://example.org/"a\\b"?\u00E9' };
    const readers = [
      reader,
      new Visitor({ url }, newAddress()),
      new Visitor({ url }, newAddress()),
    ];
    const replies = await Promise.all(
      readers.flatMap((one) => Array.from({ length: 10 }, () => one.get(`/${link.key}`, odd))),
    );
    expect(replies.map(({ status }) => status)).toEqual(Array(30).fill(302));
    expect(replies.filter(isHit)).toHaveLength(29);
    await reader.get(`/${link.key}`, { "sec-purpose": "prefetch" });
    await reader.send("HEAD", `/raw/${paste.key}`);
    for (const path of [...pathsOf(paste), ...pathsOf(paste)]) await reader.get(path);

    await expect.poll(() => complaints, { timeout: 20_000 }).toContain("kept for another try");
    await owner.allStored();
  } finally {
    shipper.kill();
  }
  expect(await exited).toEqual([0, null]);
  expect(complaints).not.toContain(link.code);
  expect(await owner.stats(link)).toMatchObject({
    total: 30,
    unique: 3,
    bots: 1,
    referrers: [{ host: "example.org", visits: 30 }],
  });
  // Each path twice, but the details, which are no visit.
  expect(await owner.stats(paste)).toMatchObject({ total: 8, unique: 1 });

  const target = async () => (await reader.get(`/${link.key}`)).headers.location;
  const moved = JSON.stringify({ url: "https://example.com/moved" });
  await owner.visitor.send("PATCH", `/api/v1/links/${link.code}`, owner.auth, moved);
  await expect.poll(target).toBe("https://example.com/moved");
});
