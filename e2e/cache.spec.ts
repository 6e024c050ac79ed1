import { gunzipSync } from "node:zlib";
import { bulkyText, unusedKey } from "./support/samples";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { asShell, pathsOf, withPassword } from "./support/visitor";

const NEVER_CACHED = "private, no-store, no-transform";

test("an open paste is cached for 45 seconds, under a tag that hides its key", async ({
  guest,
  site,
}) => {
  const { key } = await guest.create();

  for (const path of [`/${key}`, `/raw/${key}`]) {
    const first = await guest.get(path);
    const second = await site.visitor().get(path);

    expect(first.headers).toMatchObject({
      "x-cache": "MISS",
      "cache-control": "public, max-age=0, s-maxage=45, must-revalidate, no-transform",
      "cache-tag": expect.not.stringContaining(key),
      "surrogate-key": expect.stringMatching(/./),
    });
    expect(second.headers).toMatchObject({ "x-cache": "HIT", age: expect.stringMatching(/^\d+$/) });
    expect(second).toServe(first.bytes);
  }
});

test("a query that changes nothing shares the plain link's copy, and gets into no answer", async ({
  guest,
}) => {
  const { key } = await guest.create();
  const [script] = /\/_reader\/[^"]+\.js/.exec((await guest.get(`/${key}.txt`)).text)!;
  const pastePaths = ["", "/raw", "/dl", "/embed"].map((route) => `${route}/${key}`);

  for (const path of [...pastePaths, script, "/icon.svg"]) {
    expect((await guest.get(`${path}?fbclid=first-click`)).text).not.toContain("first-click");
    for (const query of ["", "?fbclid=second&utm_source=chat"])
      expect((await guest.get(path + query)).headers["x-cache"], path + query).toBe("HIT");
  }
});

test("a cached paste is compressed only for clients that ask", async ({ guest }) => {
  const content = "a line of a log\n".repeat(1000);
  const paste = await guest.create({ content });
  await guest.raw(paste, { "accept-encoding": "gzip" });

  const compressed = await guest.raw(paste, { "accept-encoding": "gzip" });

  expect(compressed.headers).toMatchObject({
    "content-encoding": "gzip",
    vary: expect.stringMatching(/accept-encoding/i),
  });
  expect(gunzipSync(compressed.bytes).toString()).toBe(content);
  expect(await guest.raw(paste)).toServe(content);
});

test("no cache may keep a paste past its expiry", async ({ guest }) => {
  const { key } = await guest.create({ content: "brief", ttl_seconds: 20 });

  for (const path of [`/${key}`, `/raw/${key}`]) {
    const lifetime = /s-maxage=(\d+)/.exec((await guest.get(path)).headers["cache-control"] ?? "");
    expect(Number(lifetime?.[1]), path).toBeLessThanOrEqual(20);
  }
});

test("password, burn and missing pastes are never cacheable", async ({ guest }) => {
  const locked = await guest.create({ content: "x", password: "sesame" });
  const burning = await guest.create({ content: "x", burn_after_reading: true });

  for (const path of [locked, burning, { key: unusedKey() }].flatMap(pathsOf)) {
    for (const headers of [{}, withPassword("sesame")]) {
      expect((await guest.get(path, headers)).headers["cache-control"], path).toBe(NEVER_CACHED);
    }
  }
  const theOneReading = await guest.raw(burning, asShell);
  expect(theOneReading).toServe("x");
  expect(theOneReading.headers["cache-control"]).toBe(NEVER_CACHED);
});

test("at the page's address only the page is cacheable, as some CDNs ignore Vary", async ({
  guest,
}) => {
  const { key } = await guest.create();

  for (const headers of [asShell, { accept: "text/plain" }, { rsc: "1" }]) {
    expect((await guest.get(`/${key}`, headers)).headers["cache-control"]).toContain("no-store");
    expect((await guest.get(`/${key}`)).headers["content-type"]).toContain("text/html");
  }
});

test("no read that races a delete brings the paste back", async ({ site }) => {
  for (let round = 0; round < 15; round++) {
    const guest = site.visitor();
    const paste = await guest.create();
    const paths = [`/raw/${paste.key}`, `/dl/${paste.key}`, `/${paste.key}`];

    const [deleted, ...reads] = await Promise.all([
      // Each round gives the reads a longer lead.
      Promise.all(Array.from({ length: round }, () => guest.get("/healthz"))).then(() =>
        guest.delete(paste),
      ),
      ...paths.map((path) => guest.get(path)),
    ]);

    expect(deleted).toHaveStatus(204);
    for (const read of reads) expect([200, 404]).toContain(read.status);
    for (const path of paths) expect(await guest.get(path), path).toHaveStatus(404);
  }
});

test.describe("on services", () => {
  test.skip(!onServices, "needs S3 behind a relay, and Redis");

  test("a delete beats a cache fill that is waiting for the store", async ({ guest, site }) => {
    for (const route of ["/raw/", "/"]) {
      const paste = await guest.create({ content: bulkyText() });
      const held = site.storage.relays!.s3.holdNextReply();
      const slowRead = guest.get(route + paste.key);
      const release = await held;

      expect(await guest.delete(paste)).toHaveStatus(204);
      release();
      await slowRead;

      expect(await guest.get(route + paste.key)).toHaveStatus(404);
    }
  });

  test("a delete purges the caches of other servers", async ({ guest, site, startSite }) => {
    const elsewhere = (await startSite({}, site.storage)).visitor();
    const paste = await guest.create();
    await elsewhere.raw(paste);
    expect((await elsewhere.raw(paste)).headers["x-cache"]).toBe("HIT");

    await guest.delete(paste);

    await expect.poll(async () => (await elsewhere.raw(paste)).status).toBe(404);
  });
});
