import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expectFailure, keptPath, SECRET, test } from "./support/client";
import { newMember } from "./support/members";
import { bulkyText, utf16 } from "./support/samples";
import { expect } from "./support/test";
import { keyOf, withPassword } from "./support/visitor";

test("piped bytes go up and come back exactly", async ({ shell, front }) => {
  const latin1 = Buffer.from("Grüße aus Köln, très bien\r\n", "latin1");
  for (const bytes of [utf16("één\r\ntwee\r\n"), latin1, Buffer.from(`\uFEFF${bulkyText()}`)]) {
    const link = await shell.output("offcut --force", bytes);
    expect(link).toMatch(new RegExp(`^${front.url}/\\w{10}$`));
    expect((await shell.run(`offcut get ${link}`)).bytes.equals(bytes)).toBe(true);
  }
});

test("files keep their names, and flags reach the paste", async ({ shell, guest }) => {
  const name = 'b "é" 100%.py';
  shell.write("a.py", "print(1)\n");
  shell.write(name, "print(2)\n");
  const flags = "--ttl 1h --visibility public --title 'Twee één' --language go --json";
  const created = JSON.parse(await shell.output(`offcut ./a.py '${name}' ${flags}`));

  const { json } = await guest.details({ key: created.paste_id });
  expect(json).toMatchObject({
    title: "Twee één",
    visibility: "public",
    files: [{ name: "a.py", language: "go" }, { name }],
  });
  expect(created).toEqual({
    paste_id: keyOf(created.url),
    url: created.url,
    raw_url: created.url.replace(/\w+$/, "raw/$&"),
    expires_at: json.expires_at,
    delete_token: expect.any(String),
  });
  expect(await shell.output(`offcut get ${created.paste_id}`)).toBe(
    `==> a.py <==\nprint(1)\n\n==> ${name} <==\nprint(2)`,
  );
  expect(await shell.output(`offcut get '${created.raw_url}/${encodeURIComponent(name)}'`)).toBe(
    "print(2)",
  );
});

test("a guest's pastes, made at once, can each be removed", async ({ shell, guest }) => {
  const links = await Promise.all([1, 2, 3].map(() => shell.output("offcut --ttl never", "hi")));
  const tokens = join(shell.config, "delete-tokens");
  const modes = readdirSync(tokens).map((name) => statSync(join(tokens, name)).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600, 0o600]);
  shell.write(".config/offcut/delete-tokens/Expired123,site,1000", "{}");

  const strangers = await guest.create();
  expectFailure(await shell.run(`offcut rm ${strangers.key} ${links.join(" ")}`), 4, strangers.key);

  for (const link of links) expect(await guest.details({ key: keyOf(link) })).toBeProblem(404);
  expect(readdirSync(tokens)).toEqual([]);
  expectFailure(await shell.run(`offcut get ${links[0]}`), 5, "no such paste");
});

test("a home that cannot be written does not cost the link", async ({ shell }) => {
  shell.write(".config", "not a folder");
  const { status, stdout, stderr } = await shell.run("offcut", "hi");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^http\S+\n$/)]);
  expect(stderr).toContain("The delete token was not saved");
});

test("a password is asked for unseen, while the text is piped", async ({ shell, guest }) => {
  const password = " hünter two ";
  const typed = `${password}\r`;
  const made = await shell.onTerminal(
    "echo hidden text | offcut --password > link",
    ["Password: ", typed],
    ["Once more: ", typed],
  );
  const link = readFileSync(join(shell.home, "link"), "utf8").trim();
  expect(await guest.raw({ key: keyOf(link) }, withPassword(password))).toServe("hidden text\n");

  const read = await shell.onTerminal(`offcut get ${link}`, ["Password: ", typed]);
  expect(read.screen).toContain("hidden text");
  expect(made.screen + read.screen).not.toContain("nter two");

  expectFailure(await shell.run(`offcut get ${link}`), 4, "OFFCUT_PASSWORD");
  expectFailure(await shell.run(`OFFCUT_PASSWORD=no offcut get ${link}`), 4, "password is wrong");
  expectFailure(await shell.run("offcut --password", "text"), 2, "OFFCUT_PASSWORD");
});

test("OFFCUT_PASSWORD answers for a script, and locks nothing unasked", async ({
  shell,
  guest,
}) => {
  shell.env.OFFCUT_PASSWORD = "from a script";
  expect(await guest.raw({ key: keyOf(await shell.output("offcut", "open")) })).toServe("open");
  const link = await shell.output("offcut --password", "text");
  expect(await guest.details({ key: keyOf(link) })).toBeProblem(401);
  expect(await shell.output(`offcut get ${link}`)).toBe("text");
});

test("Ctrl+C at a question keeps the piped text", async ({ shell }) => {
  const { screen } = await shell.onTerminal("echo once | offcut --password", [
    "Password: ",
    "\x03",
  ]);
  expect(readFileSync(keptPath(screen), "utf8")).toBe("once\n");
});

test("with nothing piped or named, it shows its help", async ({ shell }) => {
  expect(await shell.onTerminal("offcut")).toEqual({
    status: 0,
    screen: expect.stringContaining("Usage: offcut"),
  });
});

test("a command's help offers only flags that it can use", async ({ shell }) => {
  const flagsOf = async (command: string) =>
    (await shell.output(`offcut ${command} --help`)).match(/(?<=^  )--[\w-]+/gm);

  expect(await flagsOf("admin")).toEqual(["--json"]);
  expect(await flagsOf("admin invite")).toEqual(["--plan", "--json"]);

  const [ofPaste, ofRun] = [await flagsOf(""), await flagsOf("run")];
  expect(ofPaste).toEqual(expect.arrayContaining(["--burn", "--views", "--no-signed"]));
  expect(ofPaste).not.toContain("--signed");
  expect(ofRun).toContain("--ttl");
  for (const flag of ["--burn", "--views", "--encrypt"]) expect(ofRun).not.toContain(flag);
});

test("a terminal gets decoded text with its colours, and no other control", async ({ shell }) => {
  const content = "\x1B[31mrød\x1B]0;title\x07\x1B[2J\x1B[8m seen\rtoo\n";
  const link = await shell.output("offcut", utf16(content));
  const { screen } = await shell.onTerminal(`offcut get ${link} 2>/dev/null`);
  expect(screen).toBe("\x1B[31mrød seen\r\ntoo\r\n\x1B[0m");
});

test("a file's link may be copied out of a sentence", async ({ shell }) => {
  shell.write("a.txt", "first");
  shell.write("b.txt", "second");
  const raw = (await shell.output("offcut a.txt b.txt")).replace(/\w+$/, "raw/$&");

  expect(await shell.output(`offcut get '${raw}/b.txt).'`)).toBe("second");
  expectFailure(await shell.run(`offcut get ${raw} 'b.txt~'`), 2, "It has: a.txt, b.txt");
});

test("no file of a burn paste is lost", async ({ shell }) => {
  shell.write("a.txt", "first");
  shell.write("b.txt", "second");
  const link = await shell.output("offcut --burn a.txt b.txt");
  expectFailure(await shell.run(`offcut get ${link} typo.txt`), 2, "It has: a.txt, b.txt");

  const { stdout, stderr } = await shell.run(`offcut get ${link} b.txt`);
  expect(stdout).toBe("second");
  expect(readFileSync(join(keptPath(stderr), "a.txt"), "utf8")).toBe("first");
  expectFailure(await shell.run(`offcut get ${link}`), 5, "has been read");
});

test("a member who uses up one of several readings keeps all of it", async ({ shell, site }) => {
  shell.write("a.txt", "first");
  shell.write("b.txt", "second");
  shell.env.OFFCUT_TOKEN = (await newMember(site)).token;
  const link = await shell.output("offcut --views 3 a.txt b.txt");
  const other = await newMember(site);

  const { stderr } = await shell.run(`OFFCUT_TOKEN=${other.token} offcut get ${link} b.txt`);

  expect(stderr).toContain("used up a reading");
  expect(readFileSync(join(keptPath(stderr), "a.txt"), "utf8")).toBe("first");
  expect(await shell.run(`offcut get ${link} b.txt`)).toMatchObject({ stderr: "" });
  expect(await shell.output("offcut ls | cut -f4")).toBe("unlisted,burn,2-left");
});

test("a reader that leaves ends it quietly, but a burn paste is kept", async ({ shell, guest }) => {
  const content = "a line\n".repeat(70_000);
  const lasting = await guest.create({ content });
  expect(await shell.output(`(offcut get ${lasting.key} || echo failed >&2) | head -1`)).toBe(
    "a line",
  );

  const burning = await guest.create({ content, burn_after_reading: true });
  const { stderr } = await shell.run(`offcut get ${burning.key} | head -1`);
  expect(readFileSync(keptPath(stderr), "utf8")).toBe(content);
});

test("a secret is named, never shown, and sent only on purpose", async ({ shell, front }) => {
  const content = `one\ntoken ${SECRET}\n`;
  shell.write("notes.txt", utf16(content));
  const refused = await shell.run("offcut notes.txt");
  expectFailure(refused, 8, /GitHub token in notes\.txt, line 2.*--redact.*--force/);
  const declined = await shell.onTerminal("cat notes.txt | offcut", ["[y/r/N]", "\r"]);
  expect(declined.status).toBe(8);
  expect(readFileSync(keptPath(declined.screen))).toEqual(utf16(content));
  expect(refused.stderr + declined.screen).not.toContain(SECRET.slice(4, 12));
  expect(front.requests).toEqual([]);

  const agreed = await shell.onTerminal("offcut notes.txt", ["[y/r/N]", "y\r"]);
  expect(agreed).toEqual({ status: 0, screen: expect.stringContaining(`${front.url}/`) });
  expect(await shell.output("offcut --force notes.txt")).toContain(front.url);
});

test("the client loads none of the server, and no .env", async ({ shell }) => {
  shell.write(".env", "OFFCUT_TOKEN=not-a-token-of-this-site");
  shell.write(
    "hooks.mjs",
    `import { appendFileSync } from "node:fs";
     export const load = (url, context, next) => (appendFileSync("loaded", url + "\\n"), next(url, context));`,
  );
  shell.write(
    "register.mjs",
    `import { register } from "node:module"; register("./hooks.mjs", import.meta.url);`,
  );
  shell.env.NODE_OPTIONS = "--no-deprecation --import ./register.mjs";
  await shell.output("key=$(offcut) && offcut get $key && offcut rm $key", "hello");
  await shell.run("offcut ls; offcut edit Zz12345678; offcut logout");

  const loaded = readFileSync(join(shell.home, "loaded"), "utf8");
  expect(new Set(loaded.match(/(?<=node_modules\/)[^/]+/g))).toEqual(
    new Set(["commander", "image-size"]),
  );
});
