import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { ROUTE_NAMES, routeFor } from "@/lib/web/routes";
import { unusedKey } from "../support/samples";
import { expect, test } from "../support/test";
import { asShell } from "../support/visitor";
import { FOR_ANYONE, NOT_FOR_STRANGERS, ON_OTHER_TERMS, requestsOf } from "./keyless";
import { ROUTES } from "./routes";

const LISTED = [
  ...Object.values(ROUTES),
  ...requestsOf([...FOR_ANYONE, ...ON_OTHER_TERMS, ...NOT_FOR_STRANGERS]),
].map(({ method = "GET", path }) => ({ method, url: path.replace("KEY", unusedKey()) }));

/** What each kind of segment fits. Next prefers them in this order. */
const SEGMENTS: [name: RegExp, fits: string][] = [
  [/^[^[]/, "/NAME"],
  [/^\[\w/, "/[^/]+"],
  [/^\[\./, "/.+"],
  [/^\[\[/, "(/.+)?"],
];

function methodsIn(file: string): string[] {
  if (basename(file) === "page.tsx") return ["GET"];
  const exported = readFileSync(`app/${file}`, "utf8").match(/^export [^=(;]+/gm) ?? [];
  return exported.join().match(/\b(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)\b/g) ?? [];
}

/** Each page and handler in app/, in the order in which Next tries them. */
const APP_ROUTES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => /^(page|route)\.[jt]sx?$/.test(basename(file)))
  .map((file) => {
    const names = dirname(`/${file}`).split("/").filter(Boolean);
    const ranks = names.map((name) => SEGMENTS.findIndex(([kind]) => kind.test(name)));
    const pattern = names.map((name, at) => SEGMENTS[ranks[at]][1].replace("NAME", name));
    const fits = new RegExp(`^${pattern.join("") || "/"}$`);
    return { file, rank: ranks.join(""), fits, methods: methodsIn(file) };
  })
  .toSorted((one, other) => one.rank.localeCompare(other.rank));

test("no page, and no method of a handler, is missing from the table", () => {
  const tried = LISTED.map(({ method, url }) => {
    const taken = APP_ROUTES.find(({ fits }) => fits.test(url.split("?")[0]));
    return `${method} ${taken?.file}`;
  });
  const all = APP_ROUTES.flatMap(({ file, methods }) =>
    (methods.length > 0 ? methods : ["An unknown method of"]).map((method) => `${method} ${file}`),
  );
  expect(all).toContain("DELETE api/v1/pastes/[key]/route.ts");
  expect(all.filter((route) => !tried.includes(route))).toEqual([]);
});

test("no row of the gateway's routes is missing from the table", () => {
  const taken = LISTED.flatMap((request) =>
    [{}, asShell].map((sent) => routeFor({ ...request, headers: new Headers(sent) })?.name),
  );
  expect(ROUTE_NAMES.filter((name) => !taken.includes(name))).toEqual([]);
});
