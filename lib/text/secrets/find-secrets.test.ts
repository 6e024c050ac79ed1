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
])("finds the whole value of: %s", (kind, before, value, after) => {
  const text = `one\r\n\n${before}${value}${after}\nlast`;
  const start = 6 + before.length;
  expect(findSecrets(text)).toEqual([{ kind, line: 3, start, end: start + value.length }]);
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
])("leaves alone: %s", (text) => {
  expect(findSecrets(text)).toEqual([]);
});

test("reports several in the order of the text", () => {
  const found = findSecrets(`secret=${noise(20)} npm_${noise(36)}\nghp_${noise(36)}`);
  expect(found.map(({ kind, line }) => `${line} ${kind}`)).toEqual([
    "1 Password or key",
    "1 npm token",
    "2 GitHub token",
  ]);
});

function redact(text) {
  const found = findSecrets(text);
  return found.reduceRight(
    (rest, { start, end }) => `${rest.slice(0, start)}§${rest.slice(end)}`,
    text,
  );
}

const VALUES = [noise(24), `${noise(9)}&x(;#${noise(5)}!`, `${noise(200).repeat(100)}==`];

test.each([
  "- name: AWS_SECRET_ACCESS_KEY\n  value: §\n- name: REGION\n  value: eu",
  '[{"name":"API_TOKEN","value":"§"},{"name":"A","value":"b"}]',
  '{"value": "§", "name": "API_TOKEN"}',
  'variable "db_password" {\n  default = "§"\n}',
  "ENV AWS_SECRET_ACCESS_KEY §\nRUN make",
  "define('AWS_SECRET_ACCESS_KEY', '§');",
  "SECRET_KEY = os.environ.get('SECRET_KEY', '§')",
  'const apiKey: string = "§";',
  'db.setPassword("§");',
  "<password>§</password>",
  '<add key="SmtpPassword" value="§" />',
  "<key>API_KEY</key>\n<string>§</string>",
  "User name,Secret access key,Region\r\nci,§,eu\r\n",
  "user,password,city,\nana,§,Oslo,\n",
  "| Service | Token |\n|---|---|\n| mail | § |",
  "NAME   TOKEN   AGE\nmail   §   3d",
  "INSERT INTO users (name, password) VALUES ('a', NULL), ('b', '§');",
  "deploy --api-key § --verbose",
  "mysql -u root -p§ shop",
  "sshpass -p § ssh -p 2222 a.invented",
  "curl -u ci:§ a.invented\ncurl -u guest: b.invented",
  "\x1b[1mAPI_\x1b[4mTOKEN\x1b[0m: \x1b[33m§\x1b[0m",
  'docker run -e "DB_PASSWORD=§" app',
  "DB_PASSWORD=§ # rotate\nDB_HOST=db",
  "level=debug password=§ retries=3",
  "Server=db;Password=§;Encrypt=true",
  "GET /cb?access_token=§&state=1",
  "token: |\n  §\nnext: 1",
  'msg="{\\"client_secret\\":\\"§\\"}"',
  "https://x-access-token:§@git.invented/app",
])("removes the value, all of it and nothing else: %j", (form) => {
  for (const value of VALUES) expect(redact(form.replace("§", () => value))).toBe(form);
});

test.each([
  "- **Password:** §\n- **Host:** db",
  "port 6379\nrequirepass §\n",
  "machine git.invented\n  login ana\n  password §\n",
])("finds a password that a person chose: %j", (form) => {
  expect(redact(form.replace("§", "Maple&Fern7!"))).toBe(form);
});

test.each([
  ['password: "§"', 'a\\"b 9 Zk4Bq7Rt2Wm9'],
  ["password: '§'", "it''s-Zk4Bq7"],
  ["password: §\nuser: a", "Maple&123 and more"],
  ["SECRET_KEY_BASE=§", createHash("sha512").digest("hex")],
  ["DB_PASSWORD='§'", "correct horse battery staple"],
  ["SECRET_KEY = ('§')", `${noise(20)}'\n  '${noise(30)}`],
  ["sent §.", `ghp_${noise(200).repeat(5)}`],
])("reads to the end of the value: %j", (form, value) => {
  expect(redact(form.replace("§", () => value))).toBe(form);
});

test("finds Django's keys, whatever signs they start with or hold", () => {
  const alphabet = "abcdefghijklmnopqrstuvwxyz0123456789!@#$%^&*(-_=+)";
  for (let seed = 0; seed < 300; seed++) {
    const bytes = createHash("shake256", { outputLength: 50 }).update(String(seed)).digest();
    const key = Array.from(bytes, (byte) => alphabet[byte % 50]).join("");
    for (const form of ["SECRET_KEY = '§'", "SECRET_KEY=§", "  SECRET_KEY: §"])
      expect(redact(form.replace("§", () => key))).toBe(form);
  }
});

test("a key's secret needs no name beside its id, and without the id it is just a text", () => {
  const [id, secret] = [`AKIA${"QW3RTY7P".repeat(2)}`, `${noise(19)}/+${noise(19)}`];
  const commit = createHash("sha1").digest("hex");
  expect(redact(`${secret}\nat ${commit}\nlogin("${id}")`)).toBe(`§\nat ${commit}\nlogin("§")`);
  expect(redact(secret)).toBe(secret);
});

test.each([
  "- name: API_KEY\n  valueFrom:\n    secretKeyRef:\n      name: s3-creds-7f9d8c",
  `- name: BUILD\n  value: ${noise(24)}\n- name: API_KEY\n  valueFrom: vault`,
  "password: ${{ secrets.DB_PW }}",
  "password = models.CharField(max_length=128)",
  "'password' => 'required|min:8',",
  'password: "Must be 8 characters!"',
  'url = "?token=" + token2 + "&a=1"',
  "{month:!0,password:!0,range:!0,search:!0}",
  "privateKey: Uint8ArrayBuffer;",
  "PASS: binutils-all/i386/ibt",
  "PWD=/tmp/tmp.JNEIos2BX7",
  `NextContinuationToken: "${noise(40)}"`,
  "PublicKeyToken=b77a5c561934e089",
  "mysql -u root -p shop2024",
])("leaves alone code and logs: %j", (text) => {
  expect(findSecrets(text)).toEqual([]);
});
