import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { unstable_doesMiddlewareMatch } from "next/experimental/testing/server";
import { expect, test } from "vitest";
import { config } from "@/proxy";
import { routeAt, routeFor } from "./routes";

const KEY = "aB3dE5gH7j";

/** An address for each folder of app/ that holds such a file. */
const pathsOf = (file) =>
  readdirSync("app", { recursive: true })
    .filter((path) => path.split("/").at(-1) === file)
    .map((path) => dirname(`/${path}`).replace(/\[+[^\]]+\]+/g, KEY));

const passesProxy = (url) => unstable_doesMiddlewareMatch({ config, url });

test("the table has a row for each page and route, but for those that are not public", () => {
  const paths = [...pathsOf("page.tsx"), ...pathsOf("route.ts")];
  expect(paths.filter((path) => !routeAt(path)).toSorted()).toEqual([
    `/api/${KEY}`,
    `/text/${KEY}`,
    "/unavailable",
    `/upload/${KEY}`,
  ]);
});

test("the table has a row for each file in public/", () => {
  const files = readdirSync("public", { recursive: true }).filter((path) => path.includes("."));
  expect(files.filter((path) => !routeAt(`/${path}`))).toEqual([]);
});

test("every page passes the proxy, which gives it its security policy", () => {
  const lookalikes = ["/rawXphp", "/documents2", "/metrics.py"];
  expect([...pathsOf("page.tsx"), ...lookalikes].filter((path) => !passesProxy(path))).toEqual([]);
});

test.each(["/_reader/page.js", `/raw/${KEY}`, "/api/v1/pastes", "/documents"])(
  "%s skips the proxy",
  (path) => expect(passesProxy(path)).toBe(false),
);

const curl = { "user-agent": "curl/8.5.0" };
const form = { "next-action": "1" };

test.each([
  ["GET", `/${KEY}`, {}, "paste"],
  ["GET", `/share/${KEY}.py?charset=gbk`, {}, "paste"],
  ["GET", `/${KEY}`, curl, "text"],
  ["POST", `/${KEY}`, curl, "paste"],
  ["PUT", `/${KEY}`, curl, "upload"],
  ["PUT", "/about", curl, "upload"],
  ["POST", "/", curl, "upload"],
  ["POST", "/", form, "home"],
  ["GET", "/", curl, "manual"],
  ["GET", "/raw/no-key/a/b", {}, "raw"],
  ["GET", "/abcdefghij", {}, undefined],
  ["GET", "/About", {}, undefined],
  ["GET", `/${KEY}/more`, {}, undefined],
])("%s %s with %o takes the route %s", (method, url, headers, name) => {
  expect(routeFor({ method, url, headers: new Headers(headers) })?.name).toBe(name);
});
