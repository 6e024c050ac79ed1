import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { findSecrets } from "./find-secrets";

// Assembled here, so that this file holds nothing that looks live.
const noise = (length: number) =>
  createHash("shake256", { outputLength: 300 })
    .digest("base64")
    .replace(/\W/g, "")
    .slice(0, length);
const armour = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`;

test.each([
  ["GitHub token", "GITHUB_TOKEN=", `ghp_${noise(36)}`, ""],
  ["AWS access key", "id ", `AKIA${"QW3RTY7P".repeat(2)}`, ","],
  ["Stripe key", '"', `sk_live_${noise(24)}`, '"'],
  ["JSON web token", "?t=", `eyJ${noise(20)}.eyJ${noise(40)}.${noise(43)}`, "&a"],
  ["Password in a URL", "postgres://app:", noise(9), "@db/app"],
  ["Authorization header", "Authorization: Bearer ", noise(30), ""],
  ["Password or key", '"client_secret": "', noise(32), '",'],
  ["Private key", `${armour("BEGIN")} `, `${noise(64)}\n${noise(20)}==`, `\n${armour("END")}`],
  ["Private key", `${armour("BEGIN")} `, `${noise(64)}\n${noise(64)}`, "\ncut short"],
])("finds the whole value of: %s", async (kind, before, value, after) => {
  const text = `one\r\n\n${before}${value}${after}\nlast`;
  const start = 6 + before.length;
  expect(await findSecrets(text)).toEqual([{ kind, line: 3, start, end: start + value.length }]);
});

test.each([
  "Version: 1.20.11.01",
  `token: ${createHash("sha1").digest("hex")}`,
  `integrity sha512-${noise(86)}==`,
  "token = 3f2b8c1e-9d4a-4e7b-a6c5-0b1d2e3f4a5b",
  "API_KEY=your-api-key-here-123",
  "postgres://user:password@localhost/db redis://:${REDIS_PASSWORD}@host",
  "const token = response.data.oauth2AccessToken;",
  "this.secret = toUint8Array(secret);",
  `ghp_${"x".repeat(36)}`,
  `pem.startsWith("${armour("BEGIN")}")`,
  "http://localhost:3000/@scope",
])("leaves alone: %s", async (text) => {
  expect(await findSecrets(text)).toEqual([]);
});

test("reports several in the order of the text", async () => {
  const found = await findSecrets(`secret=${noise(20)} npm_${noise(36)}\nghp_${noise(36)}`);
  expect(found.map(({ kind, line }) => `${line} ${kind}`)).toEqual([
    "1 Password or key",
    "1 npm token",
    "2 GitHub token",
  ]);
});
