import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { logLine } from "@/e2e/support/log-line";
import { createUser } from "@/lib/accounts/users";
import { countVisit, flushVisits } from "@/lib/analytics/counter";
import { statsOf } from "@/lib/analytics/stats";
import { JOBS } from "@/lib/jobs/jobs";
import { createPaste } from "@/lib/pastes/create";
import { removePastes } from "@/lib/pastes/remove";
import { metrics } from "@/lib/platform/metrics";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";
import { ingestCdnLog } from "./api/cdn-logs";
import { statsCsv } from "./api/stats-formats";
import { visitOf } from "./visits";

const [HOUR, DAY] = [3_600_000, 86_400_000];

/** An IPv4 database of one node: addresses below 128.0.0.0 are in Sweden, and the rest unknown. */
function tinyMmdb() {
  const text = (value) => [0x40 | value.length, ...Buffer.from(value)];
  const number = (value) => [0xa1, value];
  const map = (fields) => [
    0xe0 | Object.keys(fields).length,
    ...Object.entries(fields).flatMap(([name, value]) => [...text(name), ...value]),
  ];
  return Buffer.from([
    // The node's two branches: to the first record, and to nothing.
    ...Buffer.from("000011000001", "hex"),
    ...Buffer.alloc(16),
    ...map({ country: map({ iso_code: text("SE") }) }),
    ...Buffer.from("\xAB\xCD\xEFMaxMind.com", "latin1"),
    ...map({ node_count: number(1), record_size: number(24), ip_version: number(4) }),
  ]);
}

const folder = mkdtempSync(path.join(tmpdir(), "offcut-"));
const given = {
  DATA_DIR: path.join(folder, "data"),
  GEOIP_DATABASE: path.join(folder, "countries.mmdb"),
  CDN_LOG_TOKEN: "token",
  RATE_LIMITS: "off",
};
writeFileSync(given.GEOIP_DATABASE, tinyMmdb());
const platform = await startPlatform(readSettings(given), process.cwd());
platform.log.level = "silent";
const { db, settings } = platform;
const member = await createUser({ email: "owner@example.com" });

afterEach(() => {
  vi.useRealTimers();
  Object.assign(platform, { db, settings });
});
afterAll(async () => {
  await platform.close();
  rmSync(folder, { recursive: true });
});

async function newKey() {
  const draft = { files: [{ content: "text" }], visibility: "unlisted", ttlSeconds: null };
  const actor = { network: "192.0.2.1", member };
  return (await createPaste({ ...draft, burnAfterReading: false }, actor)).key;
}

const stats = (key, period = "hour") => statsOf(key, member, period);
const visit = (key) => countVisit({ key, at: Date.now(), visitor: 1 });
const later = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: vi.getRealSystemTime() + ms });
const headers = (more) => new Headers({ "user-agent": "curl/8.5.0", ...more });

function ship(body) {
  const init = { method: "POST", headers: { authorization: "Bearer token" }, body };
  return ingestCdnLog(new Request("http://localhost/api/v1/cdn-logs", init), { params: {} });
}

/** The next transaction commits, but its answer is lost. */
function loseNextAnswer() {
  platform.db = {
    async $transaction(work) {
      platform.db = db;
      await db.$transaction(work);
      throw new Error("The connection broke");
    },
  };
}

test.each([
  [{}, undefined],
  [{ CDN: "varnish", CDN_PURGE_URL: "http://127.0.0.1:6081" }, undefined],
  [{ CDN: "cloudflare", CDN_PURGE_URL: "http://127.0.0.1:6081", CDN_TOKEN: "token" }, "DE"],
  [{ CLIENT_IP_HEADER: "CF-Connecting-IP" }, "DE"],
  [{ CLIENT_IP_HEADER: "CF-Connecting-IP", COUNTRY_HEADER: "X-Country" }, "FR"],
])("with %j, the country that is believed is %s", (environment, country) => {
  platform.settings = readSettings(environment);
  const claims = headers({ "cf-ipcountry": "DE", "x-country": "FR" });
  expect(visitOf("key", claims).country).toBe(country);
});

test("a country comes from the header, or else from the database", () => {
  platform.settings = { ...settings, COUNTRY_HEADER: "cf-ipcountry" };
  const country = (address, more) =>
    visitOf("key", headers({ "x-forwarded-for": address, ...more })).country;

  expect([country("10.1.2.3"), country("::ffff:10.1.2.3")]).toEqual(["SE", "SE"]);
  expect(country("10.1.2.3", { "cf-ipcountry": "de" })).toBe("DE");
  expect(country("10.1.2.3", { "cf-ipcountry": "XX" })).toBe("SE");
  for (const address of ["192.0.2.1", "2001:db8::1", "nonsense"]) {
    expect(country(address), address).toBeUndefined();
  }
});

test("a visitor who returns is not looked up again", () => {
  const findCountry = vi.spyOn(platform, "findCountry");
  for (const key of ["a", "b"]) visitOf(key, headers({ "x-forwarded-for": "10.9.9.9" }));
  expect(findCountry).toHaveBeenCalledOnce();
});

test.each([
  ["missing", undefined],
  ["empty", ""],
  ["text", "10.0.0.0/8,SE\n"],
  ["cut", tinyMmdb().subarray(0, 30)],
])("a GEOIP_DATABASE that is %s is named at start", async (name, content) => {
  const GEOIP_DATABASE = path.join(folder, name);
  if (content !== undefined) writeFileSync(GEOIP_DATABASE, content);
  await expect(startPlatform(readSettings({ ...given, GEOIP_DATABASE }), ".")).rejects.toThrow(
    /^GEOIP_DATABASE: /,
  );
});

test("a commit that went through but seemed to fail counts once", async () => {
  const key = await newKey();
  visit(key);
  loseNextAnswer();
  await flushVisits();
  expect((await stats(key)).total).toBe(1);

  visit(key);
  await flushVisits();
  expect((await stats(key)).total).toBe(2);
});

test("of a CDN's log only its own hits count, and broken lines are numbered", async () => {
  const key = await newKey();
  const line = (changes) => logLine(`/${key}`, changes);
  const now = Date.now();
  const hourAgo = now - HOUR;
  const times = [Math.floor(hourAgo / 1000), hourAgo, hourAgo * 1e3, hourAgo * 1e6];
  const counted = [
    ...[...times, new Date(hourAgo).toISOString()].map((at) => line({ EdgeStartTimestamp: at })),
    line({ EdgeStartTimestamp: now + DAY, EdgeResponseStatus: 304, CacheCacheStatus: "HIT" }),
    line({ RequestHeaders: { "sec-purpose": "prefetch" } }),
  ];
  const ignored = [
    ...["miss", "revalidated", "expired"].map((status) => line({ CacheCacheStatus: status })),
    ...[206, 404].map((status) => line({ EdgeResponseStatus: status })),
    ...["/about", `/raw/${key}?uncounted=1`, "/s/code+"].map((uri) => logLine(uri)),
    line({ ClientRequestMethod: "HEAD" }),
    line({ EdgeStartTimestamp: now - 7 * DAY }),
  ];
  const broken = ["{\n", "null\n", line({ ClientIP: 1 }), line({ EdgeStartTimestamp: "today" })];

  const answer = await ship([...broken, "\r\n", ...counted, ...ignored].join("").trimEnd());

  expect(await answer.json()).toEqual({
    hits: counted.length,
    ignored: ignored.length,
    broken: 4,
    broken_lines: [1, 2, 3, 4],
  });
  const { series, ...totals } = await stats(key, "minute");
  expect(totals).toMatchObject({ total: 6, unique: 1, bots: 1, countries: [["NZ", 6]] });
  expect(series.map(({ visits }) => visits).filter(Boolean)).toEqual([5, 1]);
});

test("a batch that failed half way counts once, though a line has grown too old meanwhile", async () => {
  const keys = await Promise.all(Array.from({ length: 60 }, newKey));
  const oldest = { EdgeStartTimestamp: Date.now() - 7 * DAY + HOUR };
  const batch = keys.map((key, index) => logLine(`/${key}`, index === 0 ? oldest : {})).join("");
  const rows = () => db.visitTally.findMany({ where: { pasteKey: { in: keys } } });

  loseNextAnswer();
  expect((await ship(batch)).status).toBe(503);
  expect(await rows()).toHaveLength(50);
  later(2 * HOUR);
  expect((await ship(batch)).status).toBe(200);

  expect((await rows()).map(({ visits }) => visits)).toEqual(keys.map(() => 1n));
});

test("other work goes on while a large batch is read", async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 1);
  const answer = await ship(logLine("/about").repeat(25_000)).finally(() => clearInterval(timer));
  expect((await answer.json()).ignored).toBe(25_000);
  expect(turns).toBeGreaterThan(10);
});

test("no referrer makes a CSV cell that a spreadsheet would run or split", async () => {
  const key = await newKey();
  const hosts = ["=cmd", "+1", "-1", "a,b", 'a"b', "a;b", "1e5.2x", "example.com"];
  for (const host of hosts) countVisit(visitOf(key, headers({ referer: `https://${host}/=1` })));
  await flushVisits();

  expect(statsCsv(await stats(key)).match(/^referrer.*/gm)).toEqual([
    "referrer,'1e5.2x,1,",
    "referrer,example.com,1,",
  ]);
});

test("a deleted paste's counts go, and late visits bring none back", async () => {
  const pasteKey = await newKey();
  const rows = async () =>
    (await db.visitTally.count({ where: { pasteKey } })) +
    (await db.visitCount.count({ where: { pasteKey } }));
  visit(pasteKey);
  await flushVisits();
  expect(await rows()).toBe(4);

  visit(pasteKey);
  await removePastes([pasteKey]);
  await flushVisits();
  expect(await rows()).toBe(0);
});

test("minutes, hours and days are each kept for their time, and totals for good", async () => {
  const pasteKey = await newKey();
  visit(pasteKey);
  await flushVisits();
  async function keptAfter(ms) {
    later(ms);
    await JOBS.get("prune-visits").run();
    const rows = await db.visitCount.findMany({ where: { pasteKey }, orderBy: { period: "asc" } });
    return rows.map(({ period }) => period);
  }

  expect(await keptAfter(2.9 * HOUR)).toEqual(["minute", "hour", "day"]);
  expect(await keptAfter(3 * HOUR)).toEqual(["hour", "day"]);
  expect(await keptAfter(6.9 * DAY)).toEqual(["hour", "day"]);
  expect(await db.visitBatch.count()).toBeGreaterThan(0);
  expect(await keptAfter(7 * DAY)).toEqual(["day"]);
  expect(await keptAfter(400 * DAY)).toEqual(["day"]);
  expect(await keptAfter(401 * DAY)).toEqual([]);
  expect(await db.visitBatch.count()).toBe(0);
  expect((await stats(pasteKey)).total).toBe(1);
});

const busySteps = async (key, period, zone) =>
  statsCsv(await statsOf(key, member, period, zone))
    .match(new RegExp(`(?<=^${period},).*(?<!,0,0)$`, "gm"))
    .map((row) => row.replace(":00.000", ""));

const setClock = (time) => vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(time) });

async function visitAt(key, time, visitor = 1) {
  setClock(time);
  countVisit({ key, at: Date.now(), visitor });
  await flushVisits();
}

test("hours and days are the zone's own, long after the hours' totals have gone", async () => {
  setClock("2030-10-01T00:00Z");
  const key = await newKey();
  // Either side of midnight in Kathmandu, then both ends of Berlin's day of 25 hours.
  const times = ["26T18:14", "26T18:15", "26T18:29", "26T22:00", "27T22:59", "27T23:00"];
  for (const time of times) await visitAt(key, `2030-10-${time}Z`);
  await visitAt(key, "2030-10-27T23:01Z", null);
  expect((await busySteps(key, "hour", "Asia/Kathmandu")).slice(0, 2)).toEqual([
    "2030-10-26T23:00+05:45,1,0",
    "2030-10-27T00:00+05:45,2,0",
  ]);

  setClock("2030-12-01T00:00Z");
  await JOBS.get("prune-visits").run();
  expect(await busySteps(key, "day", "Asia/Kathmandu")).toEqual([
    "2030-10-26T00:00+05:45,1,0",
    "2030-10-27T00:00+05:45,3,0",
    "2030-10-28T00:00+05:45,2,1",
  ]);
  expect(await busySteps(key, "day", "Europe/Berlin")).toEqual([
    "2030-10-26T00:00+02:00,3,0",
    "2030-10-27T00:00+02:00,2,0",
    "2030-10-28T00:00+01:00,1,1",
  ]);
  expect(await busySteps(key, "day", "UTC")).toEqual([
    "2030-10-26T00:00Z,4,0",
    "2030-10-27T00:00Z,2,1",
  ]);

  // Of the 400 days that Los Angeles is shown, the first began before the first of UTC's.
  setClock("2031-11-30T01:00Z");
  await JOBS.get("prune-visits").run();
  const { series } = await statsOf(key, member, "day", "America/Los_Angeles");
  expect(series).toHaveLength(400);
  expect(series[0]).toEqual({ start: new Date("2030-10-26T07:00Z"), visits: 4, bots: 0 });
});

test("totals without quarter hours, as 0.1.0 stores them, count once in every zone", async () => {
  setClock("2030-06-01T00:00Z");
  const key = await newKey();
  const addOld = (period, start, visits) => db.$executeRaw`
    INSERT INTO "VisitCount" AS c ("pasteKey", period, start, visits, bots)
    VALUES (${key}, ${period}::"Period", ${new Date(start)}, ${visits}, 1)
    ON CONFLICT ("pasteKey", period, start) DO UPDATE SET visits = c.visits + ${visits}, bots = c.bots + 1`;
  await addOld("day", "2030-06-02T00:00Z", 100);
  // Servers of both kinds take turns at one day's row.
  for (const time of ["01:10", "01:20"]) {
    await addOld("day", "2030-06-20T00:00Z", 10);
    await addOld("hour", "2030-06-20T01:00Z", 10);
    await visitAt(key, `2030-06-20T${time}Z`);
  }
  setClock("2030-06-21T00:00Z");

  expect(await busySteps(key, "day", "America/New_York")).toEqual([
    "2030-06-02T00:00-04:00,100,1",
    "2030-06-19T00:00-04:00,22,2",
  ]);
  expect(await busySteps(key, "hour", "UTC")).toEqual(["2030-06-20T01:00Z,22,2"]);
  for (const zone of ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Asia/Kolkata"]) {
    const { series } = await statsOf(key, member, "day", zone);
    expect(series.map(({ visits }) => visits).filter(Boolean), zone).toEqual([100, 22]);
  }
});

test("without a database, what waits is bounded and the rest is counted as dropped", async () => {
  const [key, keys] = [await newKey(), 40_000];
  const dropped = async () => (await metrics.droppedVisits.get()).values[0].value;
  platform.db = { $transaction: () => Promise.reject(new Error("No database")) };
  visit(key);

  const kept = [];
  for (let round = 0; round < 3; round++) {
    const before = await dropped();
    for (let n = 0; n < keys; n++) visit(`${round}-${n}`);
    kept.push(keys - ((await dropped()) - before));
    await flushVisits();
  }
  // One batch waits and one gathers, however long the outage.
  expect(kept.map((count) => Math.round(count / 1000))).toEqual([23, 23, 0]);

  platform.db = db;
  await flushVisits();
  visit(key);
  await flushVisits();
  expect((await stats(key)).total).toBe(2);
});
