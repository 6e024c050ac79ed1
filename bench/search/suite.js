// Search among one member's pastes, the size of its index, and what a member's create costs.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { ADMIN_TOKEN, call, inParallel, newMember } from "../client.js";
import { median, printTable, verdict, whole } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { startOffcut } from "../server.js";

const SETTINGS = { CRON_SECRET: ADMIN_TOKEN };
const INDEX_TARGET_BYTES = 3 * 1024;

/** The last id in a text, which is in no other. */
const idIn = (text) => text.match(/\b[\da-f]{16}\b/g).at(-1);

const logOf = (pieces, n) =>
  Array.from({ length: pieces }, (_, piece) => sampleText(n * pieces + piece)).join("");

/** @type {(pieces: number) => [name: string, query: string, hits: number][]} */
const searchesOf = (pieces) => [
  ["No search", "", 50],
  ["A common word", "request", 50],
  ["A rare word, in the oldest paste", "zebrafault", 1],
  ["A word in none", "absent", 0],
  ["A common word and a rare one", "request zebrafault", 1],
  ["A phrase of common words, in none", '"request pool"', 0],
  ["An id, among many like it", idIn(logOf(pieces, 0)), 1],
  ["Two letters, in none", "qz", 0],
];

async function fill(origin, token, count, pieces) {
  await inParallel(count, Math.ceil(32 / pieces), (n) =>
    call(origin, { token, method: "POST", body: logOf(pieces, n) + (n ? "" : "\nzebrafault") }),
  );
  for (const job of ["scan", "index"]) {
    const run = () => call(`${origin}/api/cron/${job}`, { token: ADMIN_TOKEN });
    while (JSON.parse((await run()).text).handled > 0);
  }
  // The timer's own run may still hold a batch.
  await sleep(3000);
}

/** Until the first page is full, or the search has ended. */
async function search(origin, token, q, wanted) {
  let [ms, hits, cursor] = [0, 0, ""];
  while (cursor !== null && hits < 50) {
    const page = await call(`${origin}/api/v1/pastes?${new URLSearchParams({ q, cursor })}`, {
      token,
    });
    const { items, next_cursor } = JSON.parse(page.text);
    [ms, hits, cursor] = [ms + page.ms, hits + items.length, next_cursor];
  }
  if (hits !== wanted) throw new Error(`${q} found ${hits}, not ${wanted}`);
  return ms;
}

async function indexBytes(folder) {
  const db = new PGlite(join(folder, "data/database"));
  const { rows } = await db.query(
    `SELECT pg_total_relation_size('"SearchEntry"') / count(*) AS bytes FROM "SearchEntry"`,
  );
  await db.close();
  return Number(rows[0].bytes);
}

async function searchAmong({ name, count, pieces, targetMs }, rounds) {
  const site = await startOffcut(SETTINGS);
  let bytes;
  try {
    const token = await newMember(site.origin);
    await fill(site.origin, token, count, pieces);
    const rows = [];
    let listMs;
    for (const [kind, query, hits] of searchesOf(pieces)) {
      const times = [];
      while (times.length < 2 * rounds) times.push(await search(site.origin, token, query, hits));
      const ms = median(times);
      listMs ??= ms;
      rows.push([kind, whole(ms), (ms / listMs).toFixed(1), verdict(ms < targetMs)]);
    }
    printTable([`Among ${name}`, "Median, ms", "Times the list", `Target ${targetMs}`], rows);
  } finally {
    await site.stop(async () => (bytes = await indexBytes(site.folder)));
  }
  return bytes;
}

/** One at a time and in turns, so that both meet the same work in the background. */
async function compareCreates(rounds) {
  const site = await startOffcut(SETTINGS);
  try {
    const senders = [undefined, await newMember(site.origin)].map((token) => ({
      token,
      times: [],
    }));
    for (let n = 0; n < 200 * rounds; n++) {
      const { token, times } = senders[n % 2];
      await sleep(15);
      times.push((await call(site.origin, { token, method: "POST", body: sampleText(n) })).ms);
    }
    const [guest, member] = senders.map(({ times }) => median(times));
    console.log(
      `\nA create: ${guest.toFixed(1)} ms for a guest, ${member.toFixed(1)} for a member, ratio ${(member / guest).toFixed(2)}`,
    );
  } finally {
    await site.stop();
  }
}

export async function run({ rounds }) {
  const small = { name: "10,000 pastes of 10 KB", count: 10_000, pieces: 1, targetMs: 100 };
  const bytes = await searchAmong(small, rounds);
  console.log(
    `\nIndex: ${whole(bytes)} bytes a paste (target 3 KB, ${verdict(bytes <= INDEX_TARGET_BYTES)})`,
  );
  const large = { name: "200 logs of 1 MB", count: 200, pieces: 100, targetMs: 1000 };
  console.log(`\nIndex: ${whole(await searchAmong(large, rounds))} bytes a log`);
  await compareCreates(rounds);
}
