import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { missingSql, SCHEMA } from "./schema-drift.js";

test("the migrations add up to the schema (if not: npm run migration -- NAME)", async () => {
  expect(await missingSql()).toBeNull();
});

test("a model that no migration creates counts as drift", async () => {
  const schema = `${readFileSync(SCHEMA, "utf8")}\nmodel Stray {\n  id Int @id\n}\n`;
  expect(await missingSql(schema)).toContain('CREATE TABLE "Stray"');
});
