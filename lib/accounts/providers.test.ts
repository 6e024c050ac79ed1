import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { spend } from "@/lib/limits/limits";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";
import { followGroups } from "@/lib/teams/groups";
import { createApiToken } from "./api-tokens";
import { memberByApiToken, memberBySession } from "./identify";
import { invite } from "./invitations";
import { makeAccountLink, redeemAccountLink } from "./links";
import type { Member } from "./member";
import { changePassword, mustSignInAgain } from "./passwords";
import { isAddressVouched } from "./vouching";
import { confirmOrConnect, disconnectProvider, signInWithProvider } from "./providers";
import { startSession } from "./sessions";
import { signUp } from "./sign-up";
import { changeStanding } from "./standing";
import { createUser } from "./users";
import { oidcSubject } from "./ways-in";

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const provider = {
  APP_URL: "http://127.0.0.1",
  OIDC_ISSUER: "http://127.0.0.1/first",
  OIDC_CLIENT_ID: "offcut",
  OIDC_CLIENT_SECRET: "secret",
};
const company = readSettings({
  ...provider,
  DATA_DIR,
  PASSWORDS: "off",
  SIGN_UP_DOMAINS: "example.com",
  SIGN_UPS_PER_DAY: "1",
});
const platform = await startPlatform({ ...company }, process.cwd());
const configure = (changes: object) => Object.assign(platform.settings, company, changes);
afterEach(() => void (vi.useRealTimers(), configure({})));
afterAll(async () => {
  await platform.close();
  rmSync(DATA_DIR, { recursive: true });
});

const password = "correct horse";
const browser = { network: "192.0.2.1", device: "A browser" };
const newEmail = (domain = "example.com") => `${randomUUID()}@${domain}`;
const proving = (email: string, sub = email) => ({
  identity: { provider: "oidc", subject: oidcSubject(sub) },
  name: null,
  verifiedEmail: async () => email,
});

/** The member who is then signed in, or the refusal. */
async function arrive(email: string, sub?: string) {
  const outcome = await signInWithProvider(proving(email, sub), browser);
  return outcome.refused ?? memberBySession(outcome.sessionToken);
}

/** Someone from when the site had passwords, with a session and a token. Without a network, an admin made them. */
async function earlierMember(network?: string, plan?: string) {
  configure({ PASSWORDS: "on" });
  const member = await createUser({ email: newEmail(), password, plan }, network);
  configure({});
  const token = await createApiToken(member.id, { name: "CI" });
  return { member, token, network, ...(await startSession(member.id, browser)) };
}

test("an office joins from one address, beyond the limit on sign-ups", async () => {
  vi.setSystemTime(Date.now());
  for (let joined = 0; joined < 100; joined++) await spend(["providerSignUps", browser.network]);
  expect(await arrive(newEmail())).toHaveProperty("id");

  configure({ SIGN_UP_DOMAINS: [] });
  expect(await arrive(newEmail()), "where anyone can join").toBe("limited");
});

test("only the very address counts", async () => {
  await invite({ email: "kim@example.com" }, "");
  expect(await arrive("\u212Aim@example.com"), "a Kelvin sign").toBe("no_email");
  expect(await arrive("kim@example.com@example.org")).toBe("no_email");
  for (const domain of ["notexample.com", "eu.example.com", "example.com.example.org"])
    expect(await arrive(newEmail(domain)), domain).toBe("wrong_domain");
  expect(await arrive("Kim@EXAMPLE.com")).toMatchObject({ email: "kim@example.com" });
});

test("a lapsed invitation lets in only those who need none, and makes no admin", async () => {
  const [staff, outsider] = [newEmail(), newEmail("example.org")];
  for (const email of [staff, outsider]) await invite({ email, plan: "admin" }, "");
  vi.setSystemTime(Date.now() + 8 * 86_400_000);

  expect(await arrive(outsider)).toBe("invitation_lapsed");
  expect(await arrive(staff)).toMatchObject({ plan: "free" });
});

test("a reset that anyone can have mailed does not revive a lapsed invitation, but an admin's does", async () => {
  configure({ PASSWORDS: "on" });
  const inviteAdmin = (domain?: string) => invite({ email: newEmail(domain), plan: "admin" }, "");
  const [staff, outsider] = [await inviteAdmin(), await inviteAdmin("example.org")];
  vi.setSystemTime(Date.now() + 8 * 86_400_000);
  const reset = async ({ id, email }: Member, mailed: boolean) => {
    const link = await makeAccountLink("reset", { userId: id, mailed });
    return redeemAccountLink(path.basename(link), { email, password }, "home");
  };

  expect(await reset(outsider, true)).toEqual({ refused: "invitation_lapsed" });
  expect(await arrive(outsider.email), "while the link is out").toBe("invitation_lapsed");
  expect(await reset(staff, true)).toMatchObject({ plan: "free" });
  expect(await reset(outsider, false)).toMatchObject({ plan: "admin" });
});

test("an invitation's link does not go around the provider, nor does an earlier password link", async () => {
  const { id, email, link } = await invite({ email: newEmail() }, "");
  const mailed = await makeAccountLink("reset", { userId: id, mailed: true });
  const redeem = async (used: string, chosen = {}) =>
    (await redeemAccountLink(path.basename(used), { email, ...chosen }, "home")).refused;

  expect(await redeem(link)).toBe("forbidden");
  expect(await redeem(mailed)).toBe("dead_link");
  for (const used of [link, mailed]) expect(await redeem(used, { password })).toBe("passwords_off");
});

test("forms from before passwords were turned off, or domains named, set nothing", async () => {
  const login = { email: newEmail(), password };
  const refusal = { refused: "passwords_off" };
  const holder = await earlierMember();
  expect(await changePassword(holder, { current: password, password })).toEqual(refusal);
  expect(await signUp(login, "home")).toEqual(refusal);

  configure({ PASSWORDS: "on" });
  expect(await signUp(login, "home")).toMatchObject({ refused: "invalid" });
});

test("an address's owner takes its account from whoever only typed it, and from nobody else", async () => {
  const [typed, added] = [await earlierMember("home"), await earlierMember()];
  const impostor = proving(newEmail());
  await confirmOrConnect(typed.member, typed.sessionToken, impostor, browser);
  expect(await isAddressVouched(typed.member.id)).toBe(false);

  for (const { member } of [typed, added]) expect(await arrive(member.email)).toMatchObject(member);

  expect(await isAddressVouched(typed.member.id)).toBe(true);
  expect(await memberBySession(typed.sessionToken)).toBeUndefined();
  expect(await memberByApiToken(typed.token)).toBeUndefined();
  expect(await arrive(await impostor.verifiedEmail())).not.toMatchObject(typed.member);
  expect(await memberByApiToken(added.token)).toBeDefined();
  expect(await arrive(added.member.email, "a namesake")).toBe("email_taken");
});

test("a group's teams go with the identity that brought them", async () => {
  const { db } = platform;
  const byHand = await db.team.create({ data: { slug: "by-hand", name: "By hand" } });
  const endings = {
    takeover: ({ email }: Member) => arrive(email),
    async reset({ id, email }: Member) {
      const link = await makeAccountLink("reset", { userId: id });
      await redeemAccountLink(path.basename(link), { email }, "home");
    },
    async disconnection({ id }: Member) {
      configure({ PASSWORDS: "on" });
      await disconnectProvider(id, "oidc");
    },
  };
  for (const [name, end] of Object.entries(endings)) {
    const { member, sessionToken } = await earlierMember("home");
    const onRecognised = (id: string) => followGroups(id, ["payroll"]);
    await confirmOrConnect(member, sessionToken, { ...proving(newEmail()), onRecognised }, browser);
    await db.teamMember.create({ data: { userId: member.id, teamId: byHand.id } });
    const teams = () => db.teamMember.findMany({ where: { userId: member.id } });
    expect(await teams()).toHaveLength(2);

    await end(member);

    expect(await teams(), name).toMatchObject([{ teamId: byHand.id }]);
  }
});

test("a password is no proof once they are off, but the account's address is", async () => {
  const { member, sessionToken, token } = await earlierMember("home");
  const backAs = (email: string) => confirmOrConnect(member, sessionToken, proving(email), browser);
  vi.setSystemTime(Date.now() + 11 * 60_000);
  expect(await mustSignInAgain(member.id, sessionToken)).toBe(true);
  expect(await backAs(newEmail())).toEqual({ refused: "proof_required" });

  const fresh = await backAs(member.email);

  expect(await mustSignInAgain(member.id, fresh.sessionToken)).toBe(false);
  expect(await isAddressVouched(member.id)).toBe(true);
  expect(await memberByApiToken(token)).toBeDefined();
  expect(await disconnectProvider(member.id, "oidc")).toEqual({ refused: "last_way_in" });
});

test("an admin with only a password, or a former provider, cannot stand in", async () => {
  const [first, second] = [
    (await earlierMember(undefined, "admin")).member,
    (await earlierMember(undefined, "admin")).member,
  ];
  const stepDown = () => changeStanding(first.id, { plan: "free" });
  await arrive(first.email);
  expect(await stepDown()).toEqual({ refused: "last_admin" });

  await arrive(second.email);
  configure({ OIDC_ISSUER: "http://127.0.0.1/second" });
  await arrive(first.email);
  expect(await stepDown()).toEqual({ refused: "last_admin" });

  expect(await arrive(second.email)).toMatchObject(second);
  expect(await stepDown()).toMatchObject({ plan: "free" });
});
