// A member's twenty uploads of 10 MB beside a reader.
import { setTimeout as sleep } from "node:timers/promises";
import { call, inParallel, newMember } from "../client.js";
import { median, verdict } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { MACHINES, startOffcut } from "../server.js";
import { unseen } from "../visitors.js";

/** Uncached reads, one after another, until `work` is done. */
async function readDuring(url, work) {
  const times = [];
  const state = { done: false };
  const finished = work.finally(() => (state.done = true));
  while (!state.done) times.push((await call(unseen(url))).ms);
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

  console.log(`Reads on a quiet site: ${await readDuring(url, sleep(2000))}`);
  for (const [path, body] of Object.entries(ways)) {
    const sending = inParallel(20, 20, () => call(origin + path, { token, method: "POST", body }));
    console.log(`Reads during twenty 10 MB uploads to ${path}: ${await readDuring(url, sending)}`);
  }
}

async function measure(machine, settings) {
  console.log(`\n${machine}`);
  const site = await startOffcut(settings);
  try {
    await uploads(site.origin, await newMember(site.origin));
  } finally {
    const { peakMegabytes } = await site.stop();
    console.log(`Peak memory: ${peakMegabytes} MB (target 512, ${verdict(peakMegabytes < 512)})`);
  }
}

export async function run() {
  for (const [machine, settings] of Object.entries(MACHINES)) await measure(machine, settings);
}
