import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { ROUTES } from "@/lib/web/admin/routes";
import { openApiDocument } from "./document";
import { groupsOf } from "./reference/groups";

const operations = groupsOf(openApiDocument("http://localhost")).flatMap(
  (group) => group.operations,
);

function routesOnDisk(): string[] {
  const files = readdirSync("app/api/v1", { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith("route.ts") && !file.startsWith("admin/"))
    .flatMap((file) => {
      const source = readFileSync(`app/api/v1/${file}`, "utf8");
      const methods = source.match(/(?<=(export const|as) )(GET|POST|PUT|PATCH|DELETE)\b/g) ?? [];
      return methods.map((method) => `${method} /api/v1/${dirname(file).replace(/\[\w+]/g, "*")}`);
    });
}

test("the document has exactly the routes that are served under /api/v1", () => {
  const admin = ROUTES.map(([method, path]) => `${method} /api/v1/admin${path}`);
  const described = operations
    .filter(({ path }) => path.startsWith("/api/v1/"))
    .map(({ method, path }) => `${method} ${path.replace(/{\w+}/g, "*")}`);

  expect(described.toSorted()).toEqual([...routesOnDisk(), ...admin].toSorted());
});

test("every operation has an anchor of its own", () => {
  expect(new Set(operations.map(({ id }) => id)).size).toBe(operations.length);
});
