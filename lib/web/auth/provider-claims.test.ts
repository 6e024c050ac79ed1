import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, test } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { groupsOf, nameOf } from "./provider-claims";
import { verifiedEmailOf } from "./provider-email";
import { scopeParameter } from "./provider-scope";

let discovery = {};
const provider = createServer((_request, response) => response.end(JSON.stringify(discovery)));
await once(provider.listen(0, "127.0.0.1"), "listening");

await startTestPlatform({
  APP_URL: "http://127.0.0.1",
  OIDC_ISSUER: `http://127.0.0.1:${provider.address().port}/`,
  OIDC_CLIENT_ID: "offcut",
  OIDC_CLIENT_SECRET: "secret",
  OIDC_GROUPS_CLAIM: "groups",
  SIGN_UP_DOMAINS: "example.com",
});
afterAll(() => provider.close());

const tokenWith = (claims: object) => ({
  id_token: `header.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`,
});

test.each([
  ["groups", { groups: ["ops", null, {}, 7] }, ["ops", "7"]],
  ["groups", { groups: "Ops, Europe" }, ["Ops, Europe"]],
  ["cognito:groups", { "cognito:groups": ["ops"] }, ["ops"]],
  ["https://example.com/groups", { "https://example.com/groups": ["ops"] }, ["ops"]],
  ["realm_access.roles", { realm_access: { roles: ["ops"] } }, ["ops"]],
  ["access.paste.example.roles", { access: { "paste.example": { roles: ["ops"] } } }, ["ops"]],
  ["groups", { _claim_names: { groups: "src1" } }, []],
  ["constructor.name", {}, []],
])("the claim %s is read from either answer: %j", (claim, claims, groups) => {
  expect(groupsOf(claim, tokenWith(claims), {})).toEqual(groups);
  expect(groupsOf(claim, tokenWith({}), claims)).toEqual(groups);
});

test("a name is never an address", () => {
  const email = "name@example.com";
  const parts = { given_name: "Given", family_name: "Family" };
  expect(nameOf(tokenWith(parts), { name: email })).toBe("Given Family");
  expect(nameOf(tokenWith({ preferred_username: email }), {})).toBeNull();
  expect(nameOf({}, { name: null, login: "handle" })).toBe("handle");
});

test("the scope of groups is asked for only where the provider lists it", async () => {
  for (discovery of [{}, { scopes_supported: ["openid", "email"] }])
    expect(await scopeParameter("oidc")).toEqual({});
  discovery = { scopes_supported: ["openid", "groups"] };
  expect(await scopeParameter("oidc")).toEqual({ scope: "openid profile email groups" });
  expect(await scopeParameter("github")).toEqual({});
});

test("where domains decide who joins, a personal Google account proves no work address", async () => {
  const provenBy = (claims: object) =>
    verifiedEmailOf({ provider: "google" }, { email_verified: true, ...claims });

  expect(await provenBy({ email: "a@example.com", hd: "example.com" })).toBe("a@example.com");
  expect(await provenBy({ email: "a@gmail.com" })).toBe("a@gmail.com");
  expect(await provenBy({ email: "a+left@example.com" })).toMatchObject({
    refused: "unverified_email",
  });
});
