// Makes this folder's site with the build of Offcut 0.1.0: node make.js PATH/TO/dist/offcut.js
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";
import { clockAt } from "../support/clock.js";
import { FIRST_FILES, LATER_FILES, MADE_AT, PASSWORD, TEXTS } from "./contents.js";

const ADMIN_TOKEN = "the-admin-token-of-the-old-site-0";
const command = resolve(process.argv[2]);
const cwd = mkdtempSync(join(tmpdir(), "offcut-format-1-"));
const env = { PORT: "0", DATA_DIR: "data", ADMIN_TOKEN, RATE_LIMITS: "off", ...clockAt(MADE_AT) };

const server = spawn(process.execPath, [command, "serve"], { cwd, env });
process.on("exit", () => server.kill());
const origin = await new Promise((found) => {
  server.stdout.on("data", (chunk) => {
    const url = /"url":"(http[^"]+)"/.exec(chunk)?.[1];
    if (url) found(new URL(url).origin);
  });
});

/**
 * @param {string} request Such as "GET /path".
 * @param {{ token?: string, from?: string, headers?: object, json?: object, body?: BodyInit }} how
 */
async function send(request, { token, from = "198.19.0.1", headers, json, body } = {}) {
  const [method, path] = request.split(" ");
  const response = await fetch(origin + path, {
    method,
    redirect: "manual",
    body: body ?? (json && JSON.stringify(json)),
    headers: {
      "user-agent": "curl/8.5.0",
      "x-forwarded-for": from,
      ...(json && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  if (response.status >= 400) throw new Error(`${request}: ${await response.text()}`);
  return response;
}

/** @type {(...call: Parameters<typeof send>) => Promise<Record<string, string>>} */
const ask = async (request, how) => (await send(request, how)).json();

/** @type {(method: string, path: string, json?: object) => Promise<Response>} */
const admin = (method, path, json) =>
  send(`${method} /api/v1/admin${path}`, { token: ADMIN_TOKEN, json });

/** @type {(name: string, plan: string) => Promise<{ email: string, token: string }>} */
async function addMember(name, plan) {
  const email = `${name}@example.com`;
  const added = await admin("POST", "/users", { email, password: PASSWORD, plan });
  return { email, token: (await added.json()).api_token };
}

/** @type {(json: object, how?: object) => Promise<{ key: string, deleteToken: string }>} */
async function create(json, how) {
  const made = await ask("POST /api/v1/pastes", { json, ...how });
  return { key: made.paste_id, deleteToken: made.delete_token };
}

/** @param {Response} response */
const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** @param {string} email */
async function signIn(email) {
  const form = await send("GET /api/auth/csrf");
  const body = new URLSearchParams({ ...(await form.json()), email, password: PASSWORD });
  const headers = { cookie: cookiesOf(form) };
  return cookiesOf(await send("POST /api/auth/callback/credentials", { headers, body }));
}

const members = {
  owner: await addMember("owner", "paid"),
  moderator: await addMember("moderator", "admin"),
  banned: await addMember("banned", "free"),
};
const own = { token: members.owner.token };
const session = await signIn(members.owner.email);

const texts = {};
for (const [name, body] of Object.entries(TEXTS)) {
  const link = await (await send(`PUT /${name}.txt`, { body })).text();
  texts[name] = { key: new URL(link).pathname.slice(1) };
}

const burns = { burn_after_reading: true };
const bannedAddress = "198.19.0.66";
const pastes = {
  revised: await create({ files: FIRST_FILES, title: "Two files", ttl_seconds: null }, own),
  listed: await create({ content: "for everyone", title: "On show", visibility: "public" }),
  private: await create({ content: "a private remark", visibility: "private" }, own),
  locked: await create({ content: "behind a password", password: PASSWORD }),
  unread: await create({ content: "still unread", ...burns }),
  lockedUnread: await create({ content: "locked, unread", password: PASSWORD, ...burns }, own),
  burned: await create({ content: "read already", ...burns }),
  lastsAnHour: await create({ content: "brief", ttl_seconds: 3600 }),
  lastsAWeek: await create({ content: "less brief", ttl_seconds: 7 * 24 * 3600 }),
  reported: await create({ content: "disputed" }),
  hidden: await create({ content: "taken down" }),
};
await send(`PATCH /api/v1/pastes/${pastes.revised.key}`, { ...own, json: { files: LATER_FILES } });
await send(`POST /api/v1/pastes/${pastes.burned.key}/reveal`);

for (const alias of ["handbook", "retired"])
  await send("POST /api/v1/links", { ...own, json: { url: "https://example.com/a?b=1#c", alias } });
await send("DELETE /api/v1/links/retired", own);

const headers = { "cf-ipcountry": "DE", referer: "https://news.example.org/item" };
for (const path of ["/s/handbook", `/raw/${pastes.revised.key}`]) {
  for (const from of ["198.19.0.2", "198.19.0.2", "198.19.0.3"])
    await send(`GET ${path}`, { from, headers });
  await send(`GET ${path}`, { headers: { "user-agent": "Googlebot/2.1" } });
}

await send(`POST /api/v1/pastes/${pastes.reported.key}/reports`, {
  from: "198.19.0.4",
  json: { reason: "personal_data", details: "It names my street." },
});
await admin("POST", `/pastes/${pastes.hidden.key}/takedown`, { reason: "It is an advert." });
await send(`POST /api/v1/pastes/${pastes.hidden.key}/appeal`, {
  token: pastes.hidden.deleteToken,
  json: { message: "It is a review." },
});
await admin("POST", "/blocklist", { kind: "word", value: "zorblax" });
await admin("POST", "/blocklist", { kind: "domain", value: "blocked.example.net" });
const byMember = await create({ content: "spam" }, { token: members.banned.token });
await admin("POST", `/pastes/${byMember.key}/ban-account`);
const byGuest = await create({ content: "more spam" }, { from: bannedAddress });
await admin("POST", `/pastes/${byGuest.key}/ban-address`);

// Scans finish, and visits are stored.
await pause(15_000);

const answers = {};
for (const [token, paths] of [
  [ADMIN_TOKEN, ["users", "queue", "bans", "blocklist", "audit"].map((name) => `admin/${name}`)],
  [own.token, ["pastes", "links", "links/handbook/stats?period=day"]],
  [own.token, [`pastes/${pastes.revised.key}/stats?period=day`]],
])
  for (const path of paths) answers[path] = await ask(`GET /api/v1/${path}`, { token });
for (const { key } of [...Object.values(texts), pastes.listed, pastes.lastsAWeek])
  answers[`pastes/${key}`] = await ask(`GET /api/v1/pastes/${key}`);

server.kill();
await once(server, "close");

const here = (/** @type {string} */ name) => join(import.meta.dirname, name);
const secretKey = readFileSync(join(cwd, "data/secret-key"), "utf8").trim();
const record = { secretKey, members, session, bannedAddress, texts, pastes, answers };
writeFileSync(here("record.json"), JSON.stringify(record, null, 2).replaceAll(origin, ""));

const folder = execFileSync("tar", ["-c", "--owner=0", "--group=0", "--numeric-owner", "data"], {
  cwd,
  maxBuffer: Infinity,
});
// PostgreSQL's three databases are nearly the same, and only a wide window sees that.
const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(here("data.tar.br"), brotliCompressSync(folder, { params }));
execFileSync(process.execPath, [command, "backup", here("archive.tar.gz")], { cwd, env });
rmSync(cwd, { recursive: true });
