// Search among a member's 10,000 pastes, and twenty uploads of 10 MB beside a reader.
import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN_TOKEN, call, inParallel, newMember } from "../client.js";
import { median, verdict } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { startOffcut } from "../server.js";

const PASTES = 10_000;
const SEARCHES = {
  "No search": "",
  "A word in every paste": "request",
  "A word in the oldest paste alone": "marker0",
  "A common word and a rare one": "request marker7",
  "The start of a title": "depl",
  "A word in none": "absent",
};

async function search(origin, token, rounds) {
  await inParallel(PASTES, 32, (n) =>
    call(`${origin}/api/v1/pastes`, {
      token,
      json: { title: n % 100 ? "Log" : "Deploy", content: `marker${n} ${sampleText(n)}` },
    }),
  );
  console.log(
    "\n| Among 10,000 pastes | Median, ms | Slowest, ms | Target 100 |\n|---|---|---|---|",
  );
  for (const [name, query] of Object.entries(SEARCHES)) {
    const times = [];
    for (let round = 0; round < 4 * rounds; round++) {
      times.push((await call(`${origin}/api/v1/pastes?q=${query}`, { token })).ms);
    }
    const slowest = Math.max(...times);
    console.log(
      `| ${name} | ${median(times).toFixed(0)} | ${slowest.toFixed(0)} | ${verdict(median(times) < 100)} |`,
    );
  }
}

/** Uncached reads, one after another, until `work` is done. */
async function readDuring(url, work) {
  const times = [];
  const state = { done: false };
  const finished = work.finally(() => (state.done = true));
  while (!state.done) times.push((await call(`${url}?${crypto.randomUUID()}`)).ms);
  await finished;
  return `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`;
}

async function uploads(origin, token) {
  const small = await call(`${origin}/api/v1/pastes`, { json: { content: sampleText(0) } });
  const url = JSON.parse(small.text).raw_url;
  const content = Array.from({ length: 1024 }, (_, n) => sampleText(n)).join("");
  const ways = {
    "/": Buffer.from(content),
    "/api/v1/pastes": Buffer.from(JSON.stringify({ content })),
  };

  console.log(`\nReads on a quiet site: ${await readDuring(url, sleep(2000))}`);
  for (const [path, body] of Object.entries(ways)) {
    const sending = inParallel(20, 20, () => call(origin + path, { token, method: "POST", body }));
    console.log(`Reads during twenty 10 MB uploads to ${path}: ${await readDuring(url, sending)}`);
  }
}

async function onNewSite(scenario) {
  const site = await startOffcut({ ADMIN_TOKEN });
  try {
    await scenario(site.origin, await newMember(site.origin));
  } catch (error) {
    await site.stop();
    throw error;
  }
  return site.stop();
}

export async function run({ rounds }) {
  await onNewSite((origin, token) => search(origin, token, rounds));
  const { peakMegabytes } = await onNewSite(uploads);
  console.log(`Peak memory: ${peakMegabytes} MB (target 1,200, ${verdict(peakMegabytes < 1200)})`);
}
