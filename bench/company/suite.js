// The memory that one server needs for a company of 300, with large pastes and password hashes.
import { setTimeout as sleep } from "node:timers/promises";
import { call, inParallel, newMember } from "../client.js";
import { printTable, whole } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { residentMegabytes, startOffcut } from "../server.js";
import { sendSteadily } from "../steady.js";
import { BROWSER, pick } from "../visitors.js";

const MEMBERS = 300;
const SECONDS = 60;
const PASSWORD = "correct horse";

async function create(origin, token, json) {
  const { text } = await call(`${origin}/api/v1/pastes`, { token, json });
  return `/${JSON.parse(text).paste_id}`;
}

async function showFirstPaste(origin) {
  const token = await newMember(origin);
  const page = await create(origin, token, { content: sampleText(0) });
  await call(origin + page, { token, headers: BROWSER });
}

async function shareLargeLogs(origin, tokens) {
  const content = Array.from({ length: 1024 }, (_, n) => sampleText(n)).join("");
  await inParallel(20, 4, async (n) => {
    const token = pick(tokens, n);
    await call(origin + (await create(origin, token, { content })), { token, headers: BROWSER });
  });
}

async function work(origin) {
  const tokens = [];
  const pages = [];
  await inParallel(MEMBERS, 8, async (n) => {
    tokens[n] = await newMember(origin);
    pages[n] = await create(origin, tokens[n], { content: sampleText(n) });
  });
  const locked = await create(origin, tokens[0], { content: sampleText(0), password: PASSWORD });

  async function stream(rate, requestOf) {
    function asMember(n) {
      const { headers, ...request } = requestOf(n);
      return {
        ...request,
        headers: { ...headers, authorization: `Bearer ${pick(tokens, n + 1)}` },
      };
    }
    const { failed } = await sendSteadily(origin, { rate, seconds: SECONDS, requestOf: asMember });
    if (failed > 0) throw new Error(`${failed} requests like ${requestOf(0).path} failed.`);
  }
  await Promise.all([
    stream(20, (n) => ({ path: pick(pages, n * 7), headers: BROWSER })),
    stream(2, (n) => ({ method: "POST", path: "/", body: sampleText(n) })),
    stream(1, () => ({ path: locked, headers: { ...BROWSER, "x-password": PASSWORD } })),
    stream(1, () => ({ path: "/api/v1/pastes?q=error" })),
    shareLargeLogs(origin, tokens),
  ]);
}

export async function run() {
  const site = await startOffcut({ RATE_LIMITS: "on", READERS: "members" });
  const rows = [];
  async function rest(name, seconds) {
    await sleep(seconds * 1000);
    rows.push([name, whole(await residentMegabytes(site.pid))]);
  }
  try {
    await showFirstPaste(site.origin);
    await rest("At rest, after a first paste", 20);
    await work(site.origin);
    await rest("At rest, after use", 30);
  } finally {
    rows.push(["At its peak", whole((await site.stop()).peakMegabytes)]);
  }
  printTable(["The server's memory", "MB"], rows);
}
