import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { apiMember } from "./support/api-member";
import { expectFailure, keptPath, SECRET, test } from "./support/client";
import { lossyProxy } from "./support/lossy-proxy";
import { unusedKey, utf16 } from "./support/samples";
import { expect } from "./support/test";
import { keyOf } from "./support/visitor";

test("login checks a token, keeps it private, and logout forgets it", async ({
  shell,
  site,
  front,
}) => {
  const member = await apiMember(site);
  const { key } = await member.create();
  expectFailure(await shell.run("offcut login", "wrong"), 4, "does not accept the token");
  expectFailure(await shell.run("offcut ls"), 4, "offcut login");

  const typed = await shell.onTerminal("offcut login --with-token", [
    "API token",
    `${member.token}\r`,
  ]);
  expect(typed.status).toBe(0);
  expect(typed.screen).not.toContain(member.token);
  const file = join(shell.config, "tokens", encodeURIComponent(front.url));
  expect([shell.config, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);

  delete shell.env.OFFCUT_URL;
  expect(readFileSync(join(shell.config, "server"), "utf8")).toBe(`${front.url}\n`);
  expect(await shell.output("offcut ls")).toContain(key);
  await shell.run("offcut logout");
  expectFailure(await shell.run("offcut ls"), 4, `offcut login ${front.url}`);
});

test("edit changes a paste's settings without an editor or its text", async ({
  shell,
  site,
  front,
}) => {
  const member = await apiMember(site);
  const paste = await member.create({ title: "Old", content: "text" });
  Object.assign(shell.env, { OFFCUT_TOKEN: member.token, EDITOR: "false" });
  const edit = `offcut edit ${paste.key}`;
  const details = async () => (await site.visitor().details(paste, member.auth)).json;

  await shell.output(`${edit} --title "Grüße" --ttl 2h --visibility private --add-tags ci`);
  const { expires_at, ...changed } = await details();
  expect(changed).toMatchObject({ title: "Grüße", visibility: "private", tags: ["ci"] });
  expect((Date.parse(expires_at) - Date.now()) / 3_600_000).toBeCloseTo(2, 1);
  await shell.output(`${edit} --title ""`);
  expect(await details()).toMatchObject({ title: null, visibility: "private", expires_at });
  expect(front.requests.map(({ method }) => method)).toEqual(["GET", "PATCH", "GET", "PATCH"]);

  expectFailure(await shell.run(`${edit} --ttl soon`), 2, "--ttl must be");
  expectFailure(await shell.run(`${edit} --visibility all`), 2, "public");
  expectFailure(await shell.run(`${edit} --title ${SECRET}`), 8, "in the title");

  const live = await member.create({ live: true, content: "so far" });
  await shell.output(`offcut edit ${live.key} --title Building --ttl 1h`);
  expectFailure(await shell.run(`offcut edit ${live.key}`), 1, "is live");
});

test("a token goes only to the origin that issued it", async ({ shell, site, listen }) => {
  const { token } = await apiMember(site);
  const other = await listen((_, response) => response.writeHead(404).end());
  expect((await shell.run("offcut login", `${token}\n`)).status).toBe(0);
  const key = keyOf(await shell.output("offcut", "text"));

  for (const verb of ["get", "rm", "edit"])
    await shell.run(`OFFCUT_TOKEN=${token} offcut ${verb} ${other.url}/${key}`);
  await shell.run(`OFFCUT_URL=${other.url} offcut`, "text");

  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([
    undefined,
    undefined,
  ]);
});

test("links at another origin lead back to the server that was asked", async ({
  shell,
  site,
  listen,
  newFront,
}) => {
  const published = await listen((_, response) => response.writeHead(404).end());
  const inner = await newFront(new URL(published.url).host);
  const { token } = await apiMember(site);
  const asMember = `OFFCUT_URL=${inner.url} OFFCUT_TOKEN=${token} offcut`;

  const link = await shell.output(`${asMember} --visibility private`, "mine");
  expect(link).toContain(published.url);
  expect(await shell.output(`${asMember} get ${link}`)).toBe("mine");
  await shell.output(`offcut rm ${link}`);

  expectFailure(await shell.run(`${asMember} get ${link}`), 5, "no such paste");
  expect(published.requests).toEqual([]);
});

test("ls searches, and gives a pipe every page", async ({ shell, site, front }) => {
  const member = await apiMember(site, "paid");
  shell.env.OFFCUT_TOKEN = member.token;
  const oldest = await member.create({ content: "rare walrus", title: "Tusks", ttl_seconds: null });
  for (let batch = 0; batch < 10; batch++)
    await Promise.all(Array.from({ length: 20 }, () => member.create()));

  const lines = (await shell.output("offcut ls")).split("\n");
  expect(new Set(lines).size).toBe(201);
  expect(lines[200].split("\t")).toEqual([
    `${front.url}/${oldest.key}`,
    expect.stringMatching(/Z$/),
    "never",
    "unlisted",
    "11",
    "Tusks",
  ]);
  expect(JSON.parse(await shell.output("offcut ls rare walrus --json")).paste_id).toBe(oldest.key);

  const found = await shell.onTerminal("offcut ls walrus 2>/dev/null");
  const [headings, row] = found.screen.split("\n");
  expect(row.indexOf("Tusks")).toBe(headings.indexOf("TITLE"));
  expect((await shell.onTerminal("offcut ls")).screen).toContain("the newest 50");
});

test("edit saves what changed, and other files keep their bytes", async ({ shell, site }) => {
  const member = await apiMember(site);
  shell.env.OFFCUT_TOKEN = member.token;
  const untouched = { "wide.txt": utf16("één\r\n"), "marked.txt": Buffer.from("\uFEFFa\r\n") };
  for (const [name, bytes] of Object.entries(untouched)) shell.write(name, bytes);
  shell.write("$(false) a.py", "print(1)\n");
  const link = await shell.output("offcut --burn --language go ./*a.py wide.txt marked.txt");

  shell.useEditor('echo "print(2)" >> "$1"');
  expect(await shell.output(`offcut edit ${link}`)).toBe(link);

  const { json } = await member.visitor.reveal({ key: keyOf(link) }, member.auth);
  expect(json).toMatchObject({ revision: 2, burn_after_reading: true });
  expect(json.files[0]).toMatchObject({ content: "print(1)\nprint(2)\n", language: "go" });
  for (const [name, bytes] of Object.entries(untouched))
    expect((await shell.run(`offcut get ${link} ${name}`)).bytes).toEqual(bytes);
  expect(readdirSync(shell.temporary)).toEqual([]);
});

test("an edit that changes nothing sends nothing", async ({ shell, site, front }) => {
  const member = await apiMember(site);
  const { key } = await member.create();
  Object.assign(shell.env, { OFFCUT_TOKEN: member.token, VISUAL: "touch", EDITOR: "false" });
  expectFailure(await shell.run(`offcut edit ${key}`), 0, "Nothing was changed");
  expect(front.requests.map(({ method }) => method)).not.toContain("PATCH");
});

test("an edit whose answer is lost is saved once", async ({ shell, site, address }) => {
  const [network, member] = [await lossyProxy(site, address), await apiMember(site)];
  const paste = await member.create({ content: "first\n" });
  Object.assign(shell.env, { OFFCUT_TOKEN: member.token, OFFCUT_URL: network.url });
  shell.useEditor('echo second >> "$1"');
  // The first fate is that of the request that fetches the text.
  network.next("deliver", "cut");

  const link = await shell.output(`offcut edit ${paste.key}`).finally(network.close);

  expect(link).toContain(paste.key);
  expect((await member.visitor.details(paste)).json).toMatchObject({ revision: 2, size: 13 });
});

test("an edit that fails keeps the text", async ({ shell, site }) => {
  const member = await apiMember(site);
  shell.env.OFFCUT_TOKEN = member.token;
  const paste = await member.create({ content: "first\n" });
  shell.write("rival.sh", 'echo theirs > "$1"');

  for (const [ending, status, words] of [
    ["exit 3", 1, "ended with 3"],
    [`echo ${SECRET} >> "$1"`, 8, "GitHub token"],
    [`EDITOR="sh rival.sh" offcut edit ${paste.key} > /dev/null`, 1, "changed meanwhile"],
  ] as const) {
    shell.useEditor(`echo mine > "$1"; ${ending}`);
    const outcome = await shell.run(`offcut edit ${paste.key}`);
    expectFailure(outcome, status, words);
    expect(readFileSync(keptPath(outcome.stderr), "utf8")).toMatch(/^mine\n/);
  }
  expect(await member.visitor.raw(paste)).toServe("theirs\n");
});

test("edit does not burn someone else's paste", async ({ shell, site, guest }) => {
  shell.env.OFFCUT_TOKEN = (await apiMember(site)).token;
  const paste = await guest.create({ content: "once", burn_after_reading: true });
  expectFailure(await shell.run(`offcut edit ${paste.key}`), 4, "Only the account");
  expect(await guest.reveal(paste)).toHaveStatus(200);
});

test("a server's file names cannot leave the edit's folder", async ({ shell, listen }) => {
  const files = ["../../escaped", "..", "escaped"].map((name) => ({ name, content: "text" }));
  const { url } = await listen((_, response) =>
    response.end(JSON.stringify({ url, revision: 1, appealed: false, files })),
  );
  Object.assign(shell.env, { OFFCUT_URL: url, OFFCUT_TOKEN: "token", EDITOR: "false" });
  const { stderr } = await shell.run(`offcut edit ${unusedKey()}`);
  expect(readdirSync(keptPath(stderr))).toHaveLength(3);
  expect(readdirSync(shell.home)).not.toContain("escaped");
});

test("the API takes a file's text or its bytes, never both or neither", async ({ site }) => {
  const member = await apiMember(site);
  const paste = await member.create();
  for (const file of [{}, { content: "a", content_base64: "YQ==" }, { content_base64: "?" }])
    expect(await member.edit(paste, { files: [file] })).toBeProblem(400);
});

test("edit keeps and corrects charsets, and saves no misreading unasked", async ({
  shell,
  site,
}) => {
  const member = await apiMember(site);
  shell.env.OFFCUT_TOKEN = member.token;
  shell.write("price.txt", Buffer.from("3 \xa4\n", "latin1"));
  const link = await shell.output("offcut --charset koi8-r price.txt");
  const stored = async () => (await member.visitor.reveal({ key: keyOf(link) })).json.files[0];

  shell.useEditor('echo each >> "$1"');
  await shell.output(`offcut edit ${link}`);
  expect(await stored()).toMatchObject({ charset: "koi8-r" });
  const shown = await shell.onTerminal(`offcut get ${link} --charset l9`);
  expect(shown.screen).toContain("3 €");

  shell.useEditor("true");
  await shell.output(`offcut edit ${link} --charset l9`);
  shell.useEditor('echo "3 ¤" > "$1"');
  expectFailure(await shell.run(`offcut edit ${link}`), 2, "may have misread price.txt");
  expect(await stored()).toMatchObject({ charset: "iso-8859-15", content: "3 €\neach\n" });

  await shell.onTerminal(`offcut edit ${link}`, ["Save it anyway?", "y\r"]);
  expect(await stored()).toMatchObject({ charset: "utf-8", content: "3 ¤\n" });
});
