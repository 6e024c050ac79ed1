// A member's creates while 5,000 addresses flood the site, with every limit and scanner on.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { ADMIN_TOKEN, call, newMember } from "../client.js";
import { median, verdict } from "../figures.js";
import { ensureWrk } from "../http/wrk.js";
import { sampleText } from "../sample-text.js";
import { startOffcut } from "../server.js";

const SECONDS = 30;
const CREATES_A_SECOND = 10;
const DRAIN_TIMEOUT_MS = 120_000;

/** At a fixed rate, so that a slow answer does not spare the server the next request. */
async function createSteadily(origin, token, seconds) {
  const calls = [];
  for (let n = 0; n < seconds * CREATES_A_SECOND; n++) {
    calls.push(call(`${origin}/api/v1/pastes`, { token, json: { content: sampleText(n) } }));
    await sleep(1000 / CREATES_A_SECOND);
  }
  const times = (await Promise.all(calls)).map(({ ms }) => ms).toSorted((a, b) => a - b);
  return { middle: median(times), p99: times[Math.ceil(times.length * 0.99) - 1] };
}

/** The queue is first in, first out, so it is empty once a paste made now has been scanned. */
async function secondsToDrain(origin, token) {
  const started = Date.now();
  const { text } = await call(`${origin}/api/v1/pastes`, { token, json: { content: "last" } });
  const details = `${origin}/api/v1/pastes/${JSON.parse(text).paste_id}`;
  while (JSON.parse((await call(details, { token })).text).secrets === null) {
    if (Date.now() - started > DRAIN_TIMEOUT_MS) throw new Error("The scan queue did not drain.");
    await sleep(100);
  }
  return (Date.now() - started) / 1000;
}

async function measure({ origin, folder }) {
  const token = await newMember(origin);
  const body = join(folder, "body.json");
  writeFileSync(body, JSON.stringify({ content: sampleText(0) }));
  const quiet = await createSteadily(origin, token, 5);

  const script = join(import.meta.dirname, "flood.lua");
  const load = [
    "-t1",
    "-c32",
    `-d${SECONDS}s`,
    "-s",
    script,
    `${origin}/api/v1/pastes`,
    "--",
    body,
  ];
  const [{ stdout }, flooded] = await Promise.all([
    promisify(execFile)("wrk", load),
    createSteadily(origin, token, SECONDS),
  ]);
  const drained = await secondsToDrain(origin, token);

  const sent = Number(/(\d+) requests in/.exec(stdout)[1]);
  const refused = Number(/Non-2xx or 3xx responses: (\d+)/.exec(stdout)?.[1] ?? 0);
  console.log(
    `\nIn ${SECONDS} s, guests sent ${sent} creates, of which ${sent - refused} were taken.`,
  );
  console.log("\n| A member's create | Median, ms | p99, ms | Target |\n|---|---|---|---|");
  console.log(`| Quiet site | ${quiet.middle.toFixed(0)} | ${quiet.p99.toFixed(0)} | |`);
  console.log(
    `| Under the flood | ${flooded.middle.toFixed(0)} | ${flooded.p99.toFixed(0)} | 500, ${verdict(flooded.p99 < 500)} |`,
  );
  console.log(`\nThe scan queue was empty ${drained.toFixed(1)} s after the flood.`);
}

export async function run() {
  ensureWrk();
  const site = await startOffcut({ ADMIN_TOKEN, RATE_LIMITS: "on" });
  await measure(site).finally(site.stop);
}
