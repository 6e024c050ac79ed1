import { expect, test } from "vitest";
import { z } from "zod";
import { freePort } from "@/scripts/testing/services.js";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { describeError } from "./describe-error";
import { readSettings } from "./settings";

const { db } = await startTestPlatform();

async function logged(work) {
  const error = await (async () => work())().catch((thrown) => thrown);
  return JSON.stringify(describeError(error));
}

const SECRET = "hunter2";

test("a message of several lines is kept whole", async () => {
  expect(await logged(() => z.array(z.string()).parse({}))).toContain("expected array");
});

test("a failed fetch names its cause", async () => {
  expect(await logged(async () => fetch(`http://localhost:${await freePort()}`))).toContain(
    "ECONNREFUSED",
  );
});

test.each([
  ["`holder` is missing", () => db.lease.create({ data: { name: SECRET } })],
  ["invalid input syntax", () => db.$queryRaw`SELECT ${SECRET}::uuid`],
  ["invalid input syntax", () => db.$queryRaw`SELECT ${`first line\n${SECRET}`}::uuid`],
  ["invalid input syntax", () => db.user.findMany({ where: { id: SECRET } })],
  ["Unique constraint", () => db.user.createMany({ data: [{ email: SECRET }, { email: SECRET }] })],
])("a query's error says %j, and none of its values", async (reason, query) => {
  const wrapped = () => query().catch((cause) => Promise.reject(new Error("Failed", { cause })));
  for (const line of [await logged(query), await logged(wrapped)]) {
    expect(line).toContain(reason);
    expect(line).not.toContain(SECRET);
  }
});

test.each([
  `http://user:${SECRET}@127.0.0.1/`,
  `http://user:a@${SECRET}@127.0.0.1/`,
  `http://user@127.0.0.1/hooks/${SECRET}`,
  `http://user@127.0.0.1?key=${SECRET}`,
])("of %s, only the host is kept", async (url) => {
  const line = await logged(() => new Request(url));
  expect(line).toContain("http://127.0.0.1");
  expect(line).not.toContain(SECRET);
});

test.each(["OIDC_ISSUER", "SAFE_BROWSING_URL", "UPSTASH_REDIS_REST_URL"])(
  "a password in %s stops the start, and is not repeated",
  async (name) => {
    const line = await logged(() => readSettings({ [name]: `https://me:${SECRET}@example.com` }));
    expect(line).toContain(`${name}: must hold no user name or password`);
    expect(line).not.toContain(SECRET);
  },
);

test("a Redis password that cannot be decoded is named as the fault", async () => {
  const line = await logged(() => readSettings({ REDIS_URL: `redis://:${SECRET}%@example.com` }));
  expect(line).toContain("REDIS_URL: must have %25");
  expect(line).not.toContain(SECRET);
});
