import { apiMember } from "./support/api-member";
import { expectFailure, test } from "./support/client";
import { expect } from "./support/test";

const marked = (text: string): string => `\u001B[7m${text}\u001B[27m`;

/** A list's item as 0.1.0 gives it. */
const OLD_ITEM = {
  url: "http://127.0.0.1/Zz12345678",
  title: null,
  visibility: "unlisted",
  revision: 1,
  created_at: "2026-01-01T20:00:00.000Z",
  expires_at: null,
  size: 4,
  files: [{ name: null }],
};

test("tags and pins are set, changed without an editor, and filtered by", async ({
  shell,
  site,
}) => {
  Object.assign(shell.env, { OFFCUT_TOKEN: (await apiMember(site)).token, EDITOR: "false" });
  const link = await shell.output("offcut --tags 'CI, #prod' --tags db --pin", "\nfirst words\n");
  const other = await shell.output("offcut --language go", "a longer text than that");
  expect(await shell.output("offcut ls --tag PROD | cut -f1,6-")).toBe(`${link}\t`);
  expect((await shell.onTerminal("offcut ls --pinned")).screen).toContain(
    "[pinned] first words #ci #prod #db",
  );
  expect(await shell.output("offcut ls '#prod' | cut -f1")).toBe(link);
  expect(await shell.output("offcut ls --language go | cut -f1")).toBe(other);
  expect(await shell.output("offcut ls --sort oldest | cut -f1")).toBe(`${link}\n${other}`);

  for (const [flags, changed] of [
    ["--add-tags new --remove-tags CI,db", { tags: ["prod", "new"], pinned: true }],
    ["--unpin", { tags: ["prod", "new"], pinned: false }],
    ["--tags ''", { tags: [], revision: 1 }],
  ] as const) {
    expect(await shell.output(`offcut edit ${link} ${flags}`)).toBe(link);
    expect(JSON.parse(await shell.output("offcut ls first --json"))).toMatchObject(changed);
  }

  expect((await shell.onTerminal("offcut ls --tag prod")).screen).toContain("No paste matches");
  for (const flags of ["--tag ''", "--tag a --tag b", "--tag a --links"])
    expectFailure(await shell.run(`offcut ls ${flags}`), 2, "--tag");
});

test("the help names every value that a filter takes", async ({ shell, guest }) => {
  const help = (await shell.output("offcut ls --help")).split(/^ +(?=-)/m);
  const { parameters } = (await guest.get("/api/v1/openapi.json")).json.paths["/api/v1/pastes"].get;
  for (const name of ["visibility", "protection", "sort"]) {
    const line = help.find((each) => each.startsWith(`--${name} `));
    for (const value of parameters.find((each) => each.name === name).schema.enum)
      expect(line).toContain(value);
  }
});

test("a search shows the matching line and a link to it, and an argument is a phrase", async ({
  shell,
  site,
  front,
}) => {
  const member = await apiMember(site);
  shell.env.OFFCUT_TOKEN = member.token;
  const files = [
    { name: "a.txt", content: "nothing" },
    { name: "b.log", content: "fine\nError: Could not load users\n" },
  ];
  const link = `${front.url}/${(await member.create({ files })).key}`;
  await member.create({ content: "load could not" });

  expect(await shell.output('offcut ls "could not load" | cut -f1,7-')).toBe(
    `${link}\t${link}#F2-L2\tError: Could not load users`,
  );
  expect((await shell.output("offcut ls could not load")).split("\n")).toHaveLength(2);
  const { screen } = await shell.onTerminal('offcut ls "not load" ERR');
  expect(screen).toContain(`${link}#F2-L2 `);
  expect(screen).toContain(`b.log:2: ${marked("Err")}or: Could ${marked("not load")} users`);
});

test("a terminal waits through empty pages, and what they hold stays text", async ({
  shell,
  listen,
}) => {
  const steering = "\u001B]0;x\u0007\u009B2J\r\n\u202E";
  const match = { file: 0, line: 7, excerpt: `walrus${steering}` };
  const item = { ...OLD_ITEM, first_line: steering, tags: [steering], match };
  const pages = {
    "": { items: [], next_cursor: "second", damaged: 1 },
    second: { items: [], next_cursor: "third" },
    third: { items: [item], next_cursor: null },
  };
  const { url } = await listen((request, response) =>
    response.end(JSON.stringify(pages[new URLSearchParams(request.url).get("cursor")])),
  );
  Object.assign(shell.env, { OFFCUT_URL: url, OFFCUT_TOKEN: "token" });

  const { screen } = await shell.onTerminal("offcut ls walrus 2>notes");

  expect(screen).toContain(`7: ${marked("walrus")}`);
  expect(await shell.output("cat notes")).toMatch(/^offcut: Damaged.*: 1 of your pastes\.$/);
  const shown = screen.replace(marked("walrus"), "").replaceAll("\r\n", "");
  expect(shown).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  expect((await shell.run("offcut ls walrus")).stdout).toMatch(/^(\P{Cc}*\t){7}\P{Cc}+\n$/u);
});

test("an older server's list has local times on a terminal, and UTC in a pipe", async ({
  shell,
  listen,
}) => {
  const { url, requests } = await listen((_, response) =>
    response.end(JSON.stringify({ items: [OLD_ITEM], next_cursor: null })),
  );
  Object.assign(shell.env, { OFFCUT_URL: url, OFFCUT_TOKEN: "token", TZ: "Asia/Kolkata" });

  expect((await shell.onTerminal("offcut ls word")).screen).toContain("2026-01-02 01:30  never");
  expect(await shell.output("offcut ls word")).toBe(
    `${OLD_ITEM.url}\t${OLD_ITEM.created_at}\tnever\tunlisted\t4\t`,
  );
  expect(requests[0].url).toBe("/api/v1/pastes?q=word&cursor=&limit=50");
});
