// A member's creates while 5,000 addresses flood the site, with every limit and scanner on.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { ensureInstalled } from "../../scripts/testing/programs.js";
import { call, newMember } from "../client.js";
import { printTable, verdict, whole } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { startOffcut } from "../server.js";
import { sendSteadily } from "../steady.js";

const SECONDS = 30;
const CREATES_A_SECOND = 10;
const DRAIN_TIMEOUT_MS = 120_000;

async function createSteadily(origin, token, seconds) {
  const requestOf = (n) => ({
    method: "POST",
    path: "/api/v1/pastes",
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ content: sampleText(n) }),
  });
  const result = await sendSteadily(origin, { rate: CREATES_A_SECOND, seconds, requestOf });
  if (result.failed > 0) throw new Error(`${result.failed} of the member's creates failed.`);
  return result;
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
  printTable(
    ["A member's create", "Median, ms", "p99, ms", "Target"],
    [
      ["Quiet site", whole(quiet.medianMs), whole(quiet.p99Ms), ""],
      [
        "Under the flood",
        whole(flooded.medianMs),
        whole(flooded.p99Ms),
        `500, ${verdict(flooded.p99Ms < 500)}`,
      ],
    ],
  );
  console.log(`\nThe scan queue was empty ${drained.toFixed(1)} s after the flood.`);
}

export async function run() {
  ensureInstalled(["wrk"]);
  const site = await startOffcut({ RATE_LIMITS: "on" });
  await measure(site).finally(site.stop);
}
