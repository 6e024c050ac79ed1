import { randomUUID } from "node:crypto";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { JOBS } from "@/lib/jobs/jobs";
import { hashToken } from "@/lib/platform/token";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createApiToken, createOwnApiToken } from "./api-tokens";
import { collectLogin, inspectLogin, LOGIN_SECONDS, startLogin } from "./device-login";
import { memberByApiToken, memberBySession } from "./identify";
import { findAccountLink, makeAccountLink } from "./links";
import { signInWithPassword } from "./passwords";
import { endSession, SESSION_SECONDS, startSession } from "./sessions";
import { createUser } from "./users";

const platform = await startTestPlatform();
afterEach(() => vi.useRealTimers());

const browser = { network: "192.0.2.1", device: "A browser" };
const password = "correct horse";
const newUser = () => createUser({ email: `${randomUUID()}@example.com`, password });

test("sessions, links and tokens expire, and the job prunes only what has", async () => {
  const { id } = await newUser();
  const { sessionToken } = await startSession(id, browser);
  const link = path.basename(await makeAccountLink("reset", { userId: id }));
  const token = await createApiToken(id, { name: "brief", ttlSeconds: 60 });
  const look = () =>
    Promise.all([memberBySession(sessionToken), findAccountLink(link), memberByApiToken(token)]);
  expect(await JOBS.get("prune").run()).toBe(0);
  expect(await look()).not.toContain(undefined);

  vi.setSystemTime(Date.now() + SESSION_SECONDS * 1000 + 1);

  expect(await look()).toEqual([undefined, undefined, undefined]);
  expect(await JOBS.get("prune").run()).toBe(2);
});

test("a disabled member is answered like a stranger", async () => {
  const { id, email } = await newUser();
  await platform.db.user.update({ where: { id }, data: { disabledAt: new Date() } });
  expect(await signInWithPassword({ email, password }, browser)).toEqual({
    refused: "wrong_sign_in",
  });
});

test("a request that outlives its session gets no token", async () => {
  const { id } = await newUser();
  const { sessionToken } = await startSession(id, browser);
  await endSession(sessionToken);
  expect(await createOwnApiToken(id, sessionToken, { name: "late" })).toEqual({
    refused: "forbidden",
  });
});

test("a token with a scope is refused where none is named, and 0.1.0 would not find it", async () => {
  const { id } = await newUser();
  const token = await createApiToken(id, { name: "CI", scope: "create" });
  expect(await memberByApiToken(token, "create")).toMatchObject({ id });
  expect(await memberByApiToken(token)).toEqual({ refused: "out_of_scope", scope: "create" });
  expect(await platform.db.apiToken.count({ where: { tokenHash: hashToken(token) } })).toBe(0);
});

test("an office's logins fit its limit, are stored hashed, expire and are pruned", async () => {
  const start = () => startLogin({ name: "A program", scope: "all" }, browser.network);
  const approver = { userId: randomUUID(), sessionToken: "", budget: "mine", ...browser };
  vi.setSystemTime(Date.now());
  const logins = await Promise.all(Array.from({ length: 1001 }, start));
  expect(logins.filter(({ refused }) => refused)).toMatchObject([{ refused: "limited" }]);
  const [{ deviceCode, userCode }] = logins;
  expect(await inspectLogin(userCode, approver)).toMatchObject({ state: "waiting" });
  const stored = JSON.stringify(await platform.db.deviceLogin.findMany());
  for (const secret of [deviceCode, userCode, browser.network])
    expect(stored).not.toContain(secret);

  vi.setSystemTime(Date.now() + LOGIN_SECONDS * 1000);

  expect(await inspectLogin(userCode, approver)).toEqual({ refused: "unknown_code" });
  expect(await collectLogin(deviceCode)).toEqual({ refused: "login_expired" });
  await JOBS.get("prune").run();
  expect(await platform.db.deviceLogin.count()).toBe(0);
});
