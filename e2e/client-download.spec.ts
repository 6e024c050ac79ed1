import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { apiMember } from "./support/api-member";
import { expectFailure, test } from "./support/client";
import { expect } from "./support/test";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

test("the served client runs by itself, under any name and in any package", async ({
  shell,
  front,
}) => {
  shell.env.OFFCUT_URL = "";
  await shell.output(`curl -fsS ${front.url}/client -o client && chmod +x client`);
  for (const type of ["module", "commonjs"]) {
    mkdirSync(join(shell.home, type));
    shell.write(`${type}/package.json`, JSON.stringify({ type }));
    for (const name of ["offcut", "a.js", "a.mjs", "a.cjs"].map((each) => `${type}/${each}`))
      expect(await shell.output(`cp client ${name} && ${name} --version`), name).toBe(version);
  }

  shell.write("a.txt", "Grüße");
  const link = await shell.output("node - a.txt < client");
  expect(link).toContain(front.url);
  expect(await shell.output(`module/offcut get ${link}`)).toBe("Grüße");
  expectFailure(await shell.run("./client --brun"), 2, "Did you mean --burn?");

  const source = readFileSync(join(shell.home, "client"), "utf8");
  expect(source).toMatch(/^\/\/ commander \S+\n(\/\/.*\n){1,5}\/\/ Copyright/m);
  expect(source).not.toMatch(/@prisma|PrismaClient|DATABASE_URL/i);
});

test("a token goes to the client's own site only if nothing names another, and not in the clear", async ({
  shell,
  site,
  front,
  newFront,
  listen,
}) => {
  const member = await apiMember(site);
  const other = await listen((_, response) => response.end('{"items":[],"next_cursor":null}'));
  const plain = await newFront("paste.example.test");
  await shell.output(
    `curl -fsS ${front.url}/client -o own; curl -fsS ${plain.url}/client -o plain`,
  );
  Object.assign(shell.env, { OFFCUT_URL: "", OFFCUT_TOKEN: member.token, HTTP_PROXY: other.url });

  await shell.output("node own", "mine");
  expect(await member.keys()).toHaveLength(1);
  expectFailure(await shell.run("node plain ls"), 2, "http://paste.example.test unencrypted");

  await shell.output(`OFFCUT_URL=${other.url} OFFCUT_TOKEN=named node own ls`);
  await shell.run(`node own login ${other.url}`, "saved");
  expectFailure(await shell.run("node own ls"), 2, "Set OFFCUT_URL too");
  await shell.output("OFFCUT_TOKEN= node own ls");
  const sent = other.requests.map(({ headers }) => headers.authorization);
  expect(sent).toEqual(["Bearer named", "Bearer saved", "Bearer saved"]);
});

test("the Host header is only ever an address in the client, and only in its own copy", async ({
  guest,
  site,
}) => {
  for (const host of ['a";process.exit(9);"', "a${b}", "user@a.test", "a.test:99999"])
    expect(await guest.get("/client", { host }), host).toHaveStatus(400);

  const foreign = await guest.get("/client", { host: "other.test" });
  expect(foreign.text).toContain('"http://other.test"');
  expect(foreign.headers["cache-control"]).toContain("no-store");
  expect((await guest.get("/client")).text).toContain(`"${site.url}"`);
});
