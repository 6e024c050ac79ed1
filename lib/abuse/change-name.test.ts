import { expect, test } from "vitest";
import { namesOf } from "@/lib/accounts/names";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { block } from "./blocklist";
import { changeName } from "./change-name";

const { db } = await startTestPlatform({ SITE_NAME: "Example Paste" });

const member = await db.user.create({ data: { email: "member@example.com" } });
const admin = await db.user.create({ data: { email: "admin@example.com", plan: "admin" } });
await block({ kind: "word", value: "cheap pills" }, "admin");

test.each([
  ["EXAMPLE PASTE security", "the site's own"],
  ["Example Pas\u200Dte", "the site's own"],
  ["Sign in at example.net/login", "web address"],
  ["Buy cheap pills", "does not allow"],
])("where anyone can join, the name %j is refused", async (name, why) => {
  expect(await changeName(member, "Sam Li")).toBeUndefined();
  expect(await changeName(member, name)).toMatchObject({ detail: expect.stringContaining(why) });
  expect(await namesOf(member.id)).toMatchObject({ name: "Sam Li" });
});

test("an admin may speak for the site", async () => {
  await changeName(admin, "Example Paste staff");
  expect(await namesOf(admin.id)).toMatchObject({ name: "Example Paste staff" });
});
