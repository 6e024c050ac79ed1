import { adminApi } from "../support/admin";
import { ageFileOf, asFiles, newSecret, proving } from "../support/encrypted";
import { expect } from "../support/expect";
import { newMember, scopedToken, sessionOf } from "../support/members";
import type { Site } from "../support/site";
import { newTeam } from "../support/teams";
import { bearer, type Paste, withPassword } from "../support/visitor";
import type { Kind, Reader } from "./rules";

export const [TEXT, TITLE, PASSWORD] = ["the-secret-text", "the-secret-title", "open sesame"];

/** How one starts, as it is and in base64. */
export const AGE_FILE = /age-encryption\.org\/v1\n|YWdlLWVuY3J5cHRpb24ub3Jn/;

/** A failed build, so that the routes that show only failures show it too. */
const FILES = [{ name: "a.txt", content: `main.c:7:3: error: ${TEXT}\nmake: *** [all] Error 1\n` }];

export const KINDS: Record<string, Kind> = {
  public: { audience: "public" },
  unlisted: { audience: "unlisted" },
  private: { audience: "private" },
  "for members": { audience: "members" },
  "a team's": { audience: "team" },
  "a team's, left behind": { audience: "team", leftBehind: true },
  password: { audience: "public", gate: "password" },
  burn: { audience: "public", gate: "burn" },
  live: { audience: "unlisted", state: "live" },
  "a team's, live": { audience: "team", state: "live" },
  burned: { audience: "unlisted", gate: "burn", state: "burned" },
  hidden: { audience: "public", state: "hidden" },
  deleted: { audience: "unlisted", state: "deleted" },
  "made private": { audience: "private", wasPublic: true },
  encrypted: { audience: "unlisted", encrypted: true },
  "encrypted, burn": { audience: "unlisted", gate: "burn", encrypted: true },
};

export type Person = Reader & { headers: (paste: Paste) => Record<string, string> };

/** Gives a site its people and teams, and a way to make each kind of paste there. */
export async function foundCompany(site: Site) {
  const visitor = site.visitor();
  const secret = newSecret();
  const encryptedFiles = asFiles(ageFileOf({ "a.txt": TEXT }, secret));
  const admin = adminApi(site);
  async function hire(plan?: string) {
    const member = await newMember(site, plan);
    return { ...member, auth: bearer(member.token), session: await sessionOf(visitor, member) };
  }
  const [author, teammate, leaver, other, disabled, boss] = await Promise.all(
    ["free", "free", "free", "free", "free", "admin"].map(hire),
  );
  const team = await newTeam(site, "ours", [author, teammate, leaver, disabled]);
  const formerTeam = await newTeam(site, "former", [teammate, leaver, disabled]);
  await Promise.all([team.remove(leaver), formerTeam.remove(leaver)]);
  expect(await admin("PATCH", `/users/${disabled.email}`, { disabled: true })).toHaveStatus(200);

  const both = (name: string, is: Reader["is"], { auth, session }: typeof author) => ({
    [`${name}'s token`]: { is, sends: "token", headers: () => auth },
    [`${name}'s browser`]: { is, sends: "cookie", headers: () => session },
  });
  async function narrow(is: Reader["is"], member: typeof author, scope: Reader["scope"]) {
    const auth = bearer(await scopedToken(site, member, scope));
    return { is, scope, sends: "token", headers: () => auth };
  }
  // The author comes first, so that anything cached for them would reach the rest.
  const people = {
    ...both("the author", "author", author),
    ...both("a teammate", "teammate", teammate),
    ...both("an ex-teammate", "member", leaver),
    ...both("another member", "member", other),
    ...both("an admin", "admin", boss),
    ...both("a disabled teammate", "disabled", disabled),
    "the author's create-only token": await narrow("author", author, "create"),
    "the author's read-only token": await narrow("author", author, "read"),
    "another member's read-only token": await narrow("member", other, "read"),
    "the delete token": { sends: "delete token", headers: (paste) => bearer(paste.deleteToken) },
    "a stranger with the password": { sends: "password", headers: () => withPassword(PASSWORD) },
    "a stranger": { headers: () => ({}) },
    "a stranger with the key": { proof: "right", headers: () => proving(secret) },
    "a stranger with another key": { proof: "wrong", headers: () => proving("another") },
  } as Record<string, Person>;

  async function make(kind: Kind): Promise<Paste> {
    const { audience, gate, state, leftBehind, wasPublic, encrypted } = kind;
    if (leftBehind) await formerTeam.add(author);
    const fields = {
      ...(encrypted ? { files: encryptedFiles } : { files: FILES, title: TITLE }),
      visibility: wasPublic ? "public" : audience,
      ...(audience === "team" && { team: (leftBehind ? formerTeam : team).slug }),
      ...(gate === "password" && { password: PASSWORD }),
      burn_after_reading: gate === "burn",
      live: state === "live",
    };
    const created = await visitor.tryCreate(fields, {
      ...author.auth,
      ...(encrypted && proving(secret)),
    });
    expect(created).toHaveStatus(201);
    const { paste_id: key, delete_token: deleteToken } = created.json;

    if (wasPublic || state === "hidden")
      await Promise.all(["", "/raw", "/embed"].map((start) => visitor.get(`${start}/${key}`)));
    if (wasPublic)
      await visitor.send(
        "PATCH",
        `/api/v1/pastes/${key}`,
        author.auth,
        `{"visibility":"${audience}"}`,
      );
    if (leftBehind) await formerTeam.remove(author);
    if (state === "hidden") await admin("POST", `/pastes/${key}/takedown`);
    if (state === "burned") await visitor.reveal({ key }, other.auth);
    if (state === "deleted") await visitor.delete({ key, deleteToken });
    return { key, deleteToken };
  }

  const isBurned = async (paste: Paste) =>
    (await visitor.details(paste, other.auth)).status === 410;
  return { visitor, people, make, isBurned };
}
