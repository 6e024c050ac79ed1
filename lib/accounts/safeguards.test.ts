import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { deleteOwnAccount } from "@/lib/pastes/delete-account";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { requestReset } from "./mailed-links";
import { changePassword } from "./passwords";
import { confirmOrConnect, connectedProviders, disconnectProvider } from "./providers";
import { findUser } from "./roster";
import { startSession } from "./sessions";
import { changeStanding } from "./standing";
import { createUser } from "./users";

const mail = { state: "working", delivered: 0, tried: 0 };
const unless = (fault: string) => (mail.state === fault ? new Error(fault) : undefined);
const smtp = new SMTPServer({
  disabledCommands: ["AUTH", "STARTTLS"],
  disableReverseLookup: true,
  onConnect: (_session, done) => done(unless("down")),
  onRcptTo: (_address, _session, done) => (mail.tried++, done(unless("refusing"))),
  onData: (stream, _session, done) => stream.resume().on("end", () => (mail.delivered++, done())),
});
await once(smtp.listen(0, "127.0.0.1"), "listening");

await startTestPlatform({
  APP_URL: "http://127.0.0.1",
  SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  GITHUB_CLIENT_ID: "offcut",
  GITHUB_CLIENT_SECRET: "secret",
  GOOGLE_CLIENT_ID: "offcut",
  GOOGLE_CLIENT_SECRET: "secret",
  ACCOUNT_RESET_MAILS_PER_HOUR: "1",
  RESET_REQUESTS_PER_HOUR: "2",
});
afterEach(() => vi.useRealTimers());
afterAll(() => smtp.close());

const password = "correct horse";
const browser = { network: "192.0.2.1", device: "A browser" };
const newEmail = () => `${randomUUID()}@example.com`;
const newIdentity = (provider = "google") => ({ provider, subject: randomUUID() });
const arrivalOf = (identity: object) => ({ identity, verifiedEmail: async () => newEmail() });

async function newHolder(fields: object) {
  const member = await createUser({ email: newEmail(), ...fields });
  return { member, network: randomUUID(), ...(await startSession(member.id, browser)) };
}

test("the last admin who can sign in stays, even alone on the site", async () => {
  const first = await newHolder({ plan: "admin", password });
  const stepDown = () => changeStanding(first.member.id, { plan: "free" });
  const stays = { refused: "last_admin" };
  expect(await changeStanding(first.member.id, { disabled: true })).toEqual(stays);
  expect(await deleteOwnAccount(first, password)).toEqual(stays);

  await createUser({ email: newEmail(), plan: "admin", invited: true });
  expect(await stepDown(), "the other has only been invited").toEqual(stays);

  await createUser({ email: newEmail(), plan: "admin", identity: newIdentity() });
  expect(await stepDown()).toMatchObject({ plan: "free" });
});

test("guesses at the password that deletes an account are limited", async () => {
  const holder = await newHolder({ password });
  vi.setSystemTime(Date.now());
  for (let guess = 0; guess < 10; guess++)
    expect(await deleteOwnAccount(holder, "")).toEqual({ refused: "wrong_account_password" });

  expect(await deleteOwnAccount(holder, password)).toMatchObject({ refused: "limited" });
  expect(await findUser(holder.member.id)).toMatchObject({ disabledAt: null });
});

test("without a password, an old session can neither delete nor give itself a proof", async () => {
  const identity = newIdentity();
  const holder = await newHolder({ identity });
  const backAs = (who) =>
    confirmOrConnect(holder.member, holder.sessionToken, arrivalOf(who), browser);
  const refusal = { refused: "proof_required" };
  vi.setSystemTime(Date.now() + 11 * 60_000);

  expect(await deleteOwnAccount(holder, "")).toEqual(refusal);
  expect(await changePassword(holder, { current: "", password })).toEqual(refusal);
  expect(await backAs(newIdentity())).toEqual(refusal);

  expect(await deleteOwnAccount({ ...holder, ...(await backAs(identity)) }, "")).toBeUndefined();
  expect(await findUser(holder.member.id)).toEqual({ refused: "no_such_user" });
});

test("two providers disconnected at once leave one", async () => {
  const { member, sessionToken } = await newHolder({ identity: newIdentity() });
  await confirmOrConnect(member, sessionToken, arrivalOf(newIdentity("github")), browser);

  await Promise.all(["google", "github"].map((name) => disconnectProvider(member.id, name)));

  expect(await connectedProviders(member.id)).toHaveLength(1);
});

async function askForReset(email: string, network: string) {
  let mailing;
  const refusal = await requestReset(email, network, (work) => (mailing = work()));
  await mailing;
  return refusal?.refused ?? "answered";
}

test("a reset mail that fails leaves the allowance, and tells no stranger who is a member", async () => {
  const { email } = await createUser({ email: newEmail(), password });
  const skipTo = (state: string) => {
    mail.state = state;
    vi.setSystemTime(Date.now() + 5000);
  };

  skipTo("down");
  for (const asked of [email, newEmail(), newEmail(), email])
    expect(await askForReset(asked, "office")).toBe("mail_unavailable");

  skipTo("refusing");
  expect(await askForReset(email, "office")).toBe("answered");
  expect(await askForReset(newEmail(), "office")).toBe("answered");
  expect(await askForReset(newEmail(), "office"), "the member's counts too").toBe("limited");

  skipTo("working");
  await askForReset(email, "home");
  await askForReset(email, "home");
  expect(mail.delivered).toBe(1);
});

test("mails that keep failing are tried only so often", async () => {
  const { email } = await createUser({ email: newEmail(), password });
  Object.assign(mail, { state: "refusing", tried: 0 });
  vi.setSystemTime(Date.now());

  for (let asked = 0; asked < 7; asked++) await askForReset(email, "elsewhere");

  expect(mail.tried).toBe(5);
});
