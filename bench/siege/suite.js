// A few addresses try every known way to stall the server at once, while others read and upload.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { call, newMember } from "../client.js";
import { printTable, verdict, whole } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { residentMegabytes, startOffcut } from "../server.js";
import { sendSteadily } from "../steady.js";
import { BROWSER, pick, unseen } from "../visitors.js";

const [ROUNDS, ROUND_SECONDS] = [2, 10];
const SECONDS = ROUNDS * ROUND_SECONDS;
const ATTACKERS = ["198.18.9.1", "198.18.9.2", "198.18.9.3"];
const [RISE_TARGET_MB, P99_TARGET_MS] = [200, 250];

/** @type {(tensOfKilobytes: number) => string} */
const logOf = (tensOfKilobytes) =>
  Array.from({ length: tensOfKilobytes }, (_, n) => sampleText(n)).join("");
const LARGE = logOf(1024);

/** @type {(host: number) => Record<string, string>} */
const from = (host) => ({ "x-forwarded-for": `198.18.8.${host}` });

/** Uncached pages from one address. @param {string} origin @param {string[]} keys @param {number} seconds */
const view = (origin, keys, seconds) =>
  sendSteadily(origin, {
    rate: 15,
    seconds,
    requestOf: (n) => ({
      path: unseen(`/${pick(keys, n)}`),
      headers: { ...BROWSER, ...from(3) },
    }),
  });

/** Whether 10 MB arrive whole, read over the length of the siege. @param {string} url */
async function slowDownload(url) {
  await sleep(2000);
  const [response] = await once(request(url, { headers: from(1) }).end(), "response");
  const chunks = [];
  for await (const chunk of response) {
    chunks.push(chunk);
    await sleep((chunk.length / LARGE.length) * SECONDS * 1000);
  }
  return Buffer.concat(chunks).toString() === LARGE;
}

/** Whether an upload is stored that stops half way until the siege ends. @param {string} origin */
async function pausedUpload(origin) {
  await sleep(2000);
  const upload = request(origin, { method: "POST", headers: from(2) });
  upload.write(logOf(20));
  await sleep((SECONDS - 4) * 1000);
  const [response] = await once(upload.end(logOf(20)), "response");
  return response.resume().statusCode === 201;
}

/** @param {string} origin */
async function prepare(origin) {
  const token = await newMember(origin);
  /** @type {(json: object) => Promise<string>} */
  const create = async (json) =>
    JSON.parse((await call(`${origin}/api/v1/pastes`, { token, json })).text).paste_id;
  const targets = {
    ordinary: await create({ content: logOf(51) }),
    large: await create({ content: LARGE }),
    locked: await create({ content: "text", password: "right" }),
    attackers: await Promise.all(
      ATTACKERS.map(async (address) => ({ address, token: await newMember(origin, "free") })),
    ),
  };
  const keys = [];
  for (let n = 0; n < 20; n++) keys.push(await create({ content: sampleText(n) }));
  // Next loads a route's code at its first request, which is no part of what a visitor holds.
  await call(`${origin}/embed/${keys[0]}`);
  await call(`${origin}/api/v1/pastes/${keys[0]}/reveal`, { method: "POST" });
  await call(`${origin}/mine`);
  return { targets, keys };
}

/** @param {{ origin: string, pid: number }} site */
async function measure({ origin, pid }) {
  const { targets, keys } = await prepare(origin);
  const quiet = await view(origin, keys, 10);
  const before = await residentMegabytes(pid);

  const script = fileURLToPath(new URL("attacks.js", import.meta.url));
  const plan = JSON.stringify({ origin, rounds: ROUNDS, roundSeconds: ROUND_SECONDS, ...targets });
  const attacks = spawn(process.execPath, [script, plan], { stdio: "inherit" });
  const others = Promise.all([
    view(origin, keys, SECONDS),
    slowDownload(`${origin}/raw/${targets.large}?phone`),
    pausedUpload(origin),
  ]);
  const peaks = Array(ROUNDS).fill(before);
  const started = performance.now();
  while (attacks.exitCode === null) {
    const round = Math.min(
      Math.floor((performance.now() - started) / 1000 / ROUND_SECONDS),
      ROUNDS - 1,
    );
    peaks[round] = Math.max(peaks[round], await residentMegabytes(pid));
    await sleep(200);
  }
  if (attacks.exitCode !== 0) throw new Error("The attacks did not run to their end");
  const [besieged, downloaded, uploaded] = await others;

  const servedWell = besieged.p99Ms < P99_TARGET_MS && besieged.failed === 0;
  printTable(
    ["", "Quiet", "Under siege", "Target"],
    [
      ...peaks.map((peak, round) => [
        `Memory in round ${round + 1}, MB`,
        whole(before),
        `${whole(peak)} (+${whole(peak - before)})`,
        `+${RISE_TARGET_MB}, ${verdict(peak - before < RISE_TARGET_MB)}`,
      ]),
      ["Views' median, ms", whole(quiet.medianMs), whole(besieged.medianMs), ""],
      [
        "Views' p99, ms",
        whole(quiet.p99Ms),
        whole(besieged.p99Ms),
        `${P99_TARGET_MS}, ${verdict(servedWell)}`,
      ],
      ["Failed views", quiet.failed, besieged.failed, ""],
      ["A slow download of 10 MB", "", downloaded ? "whole" : "failed", verdict(downloaded)],
      ["An upload that pauses", "", uploaded ? "stored" : "failed", verdict(uploaded)],
    ],
  );
}

export async function run() {
  const site = await startOffcut({ RATE_LIMITS: "on" });
  try {
    await measure(site);
  } finally {
    await site.stop();
  }
}
