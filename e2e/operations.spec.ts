import { apiMember } from "./support/api-member";
import { expect, test } from "./support/test";

test("a running site is healthy and ready, and no cache may say so for it", async ({ guest }) => {
  for (const path of ["/healthz", "/readyz"]) {
    const reply = await guest.get(path);
    expect(reply, path).toHaveStatus(200);
    expect(reply.headers["cache-control"], path).toContain("no-store");
  }
});

test("the OpenAPI document describes the routes, and what they really answer", async ({
  site,
  guest,
}) => {
  const document = (await guest.get("/api/v1/openapi.json")).json;
  const fieldsOf = ({ content }) => {
    const { schema } = content["application/json"];
    const { properties } = schema.$ref
      ? document.components.schemas[schema.$ref.split("/").at(-1)]
      : schema;
    return Object.keys(properties).toSorted();
  };
  const route = (suffix: string) =>
    Object.entries(document.paths).find(([path]) => path.endsWith(suffix))?.[1];
  // Only a live paste's answer has every field.
  const created = (await guest.tryCreate({ content: "x", live: true })).json;
  const paste = { key: created.paste_id };
  const owner = await apiMember(site);
  const owned = await owner.create();

  expect(document.openapi).toMatch(/^3\.1/);
  expect(fieldsOf(route("/pastes").post.requestBody)).toEqual([
    "burn_after_reading",
    "charset",
    "command",
    "content",
    "files",
    "language",
    "live",
    "max_views",
    "password",
    "pinned",
    "signed",
    "tags",
    "team",
    "title",
    "ttl_seconds",
    "visibility",
  ]);
  const answers = [
    [route("/pastes").post.responses[201], created],
    [route("/pastes/{key}").get.responses[200], (await guest.details(owned, owner.auth)).json],
    [route("/pastes/{key}/reveal").post.responses[200], (await guest.reveal(paste)).json],
  ];
  for (const [described, given] of answers)
    expect(fieldsOf(described)).toEqual(Object.keys(given).toSorted());
  expect(route("/pastes/{key}").delete.responses).toHaveProperty("204");
});
