import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { followGroups } from "./groups";
import { createTeam, findTeam, joinTeam } from "./manage";
import { isSlug } from "@/lib/text/slug";

const { db } = await startTestPlatform();

const newUser = async () =>
  (await db.user.create({ data: { email: `${randomUUID()}@example.com` } })).id;

const teamsOfUser = (userId: string) =>
  db.team.findMany({ where: { members: { some: { userId } } }, orderBy: { slug: "asc" } });

const slugsOf = async (userId: string) => (await teamsOfUser(userId)).map(({ slug }) => slug);

test("groups that look alike get a team each, and keep it", async () => {
  const groups = [
    ["Dev Ops", "dev-ops", "DEV-OPS", "/dev/ops", "dev-ops ", "dev-ops@example.com"],
    ["開発", "運用", "Équipe", "E\u0301quipe", "x".repeat(99), "x".repeat(100)],
    ["0b6f7c1e-52d4-4a0c-9d55-3f1c8e7a2b90", `o'neil",{}\\`, "NULL"],
  ].flat();
  const [first, second] = [await newUser(), await newUser()];

  await followGroups(first, groups);

  const teams = await teamsOfUser(first);
  expect(teams.map(({ group }) => group).toSorted()).toEqual(groups.toSorted());
  expect(teams.filter(({ slug, name }) => !isSlug(slug) || name.includes("@"))).toEqual([]);
  expect(await findTeam("dev-ops")).toMatchObject({ group: "dev-ops" });
  for (const team of teams) {
    await followGroups(second, [team.group]);
    expect(await teamsOfUser(second)).toEqual([team]);
  }
});

test("only a group spelled as its slug joins an admin's team, and only if that follows none", async () => {
  await createTeam({ slug: "payments", name: "Money" });
  const [alike, exact, late] = [await newUser(), await newUser(), await newUser()];

  await followGroups(alike, ["Payments", "Site Ops"]);
  await followGroups(exact, ["payments"]);
  await followGroups(late, ["site-ops"]);

  expect(await slugsOf(alike)).toEqual([expect.stringMatching(/^payments-/), "site-ops"]);
  expect(await teamsOfUser(exact)).toMatchObject([{ slug: "payments", name: "Money" }]);
  expect(await slugsOf(late)).toEqual([expect.stringMatching(/^site-ops-/)]);
});

test("a sign-in without a group ends its membership, but none that an admin made", async () => {
  const user = await newUser();
  await createTeam({ slug: "by-hand", name: "By hand" });
  await joinTeam((await findTeam("by-hand")).id, user);
  await followGroups(user, ["by-hand", "confirmed", "passing"]);
  await joinTeam((await findTeam("confirmed")).id, user);

  await followGroups(user, []);

  expect(await slugsOf(user)).toEqual(["by-hand", "confirmed"]);
});

test("a group that cannot be stored is passed over", async () => {
  const user = await newUser();
  await followGroups(user, ["", " ", "a\0b", "\uD800", "語".repeat(5000), "kept", "kept"]);
  expect(await slugsOf(user)).toEqual(["kept"]);
});

test("many first sign-ins at once, with hundreds of groups, share their teams", async () => {
  const groups = Array.from({ length: 300 }, (_, index) => `Squad ${index}`);
  const users = await Promise.all(Array.from({ length: 12 }, newUser));

  await Promise.all(
    users.map((user, index) => followGroups(user, index % 2 ? groups : groups.toReversed())),
  );

  const team = { group: { in: groups } };
  expect(await db.team.count({ where: team })).toBe(300);
  expect(await db.teamMember.count({ where: { team } })).toBe(3600);
});
