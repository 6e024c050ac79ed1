import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { openApiDocument } from "./document";
import { groupsOf } from "./reference/groups";

const operations = groupsOf(openApiDocument("http://localhost", "Offcut")).flatMap(
  (group) => group.operations,
);

/** A plain route exports each method that it has. An admin's route lists them for `adminRoute`. */
const METHOD = /(?<=export const |as |^  |^  async )(GET|POST|PUT|PATCH|DELETE)\b/gm;

/** Two of the admin's folders each stand for a few fixed words. */
function pathsOf(folder: string, source: string): string[] {
  const measures = source.match(/(?<=^  \[")[\w-]+/gm) ?? [];
  const spell = (name, words) => (path) =>
    path.includes(name) ? words.map((word) => path.replace(name, word)) : path;
  return [folder]
    .flatMap(spell("[pastesOrLinks]", ["pastes", "links"]))
    .flatMap(spell("[measure]", measures))
    .map((path) => `/api/v1/${path.replace(/\[\w+]/g, "*")}`);
}

function routesOnDisk(): string[] {
  const files = readdirSync("app/api/v1", { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith("route.ts"))
    .flatMap((file) => {
      const source = readFileSync(`app/api/v1/${file}`, "utf8");
      const paths = pathsOf(dirname(file), source);
      return (source.match(METHOD) ?? []).flatMap((method) =>
        paths.map((path) => `${method} ${path}`),
      );
    });
}

test("the document has exactly the routes that are served under /api/v1", () => {
  const described = operations
    .filter(({ path }) => path.startsWith("/api/v1/"))
    .map(({ method, path }) => `${method} ${path.replace(/{\w+}/g, "*")}`);

  expect(described.toSorted()).toEqual(routesOnDisk().toSorted());
});

test("every operation has an anchor of its own", () => {
  expect(new Set(operations.map(({ id }) => id)).size).toBe(operations.length);
});
