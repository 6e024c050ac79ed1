import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expectFailure, keptPath, type Shell, test } from "./support/client";
import { png } from "./support/samples";
import { expect } from "./support/test";
import { keyOf, type Visitor } from "./support/visitor";

function furnish(shell: Shell, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(shell.home, name)), { recursive: true });
    shell.write(name, content);
  }
}

async function filesAt(link: string, guest: Visitor) {
  const { json } = await guest.reveal({ key: keyOf(link.trim()), deleteToken: "" });
  return Object.fromEntries(json.files.map(({ name, content }) => [name, content]));
}

test("a folder is sent as git sees it, without links or binary files", async ({ shell, guest }) => {
  furnish(shell, {
    ".gitignore": "*.py\n",
    "outside.txt": "not in the folder",
    "repo/.git/config": "never",
    "repo/.git/info/exclude": "mine.txt\n",
    "repo/.gitignore": "\uFEFF.env\r\n*.log\r\nbuild/\r\n/app/local.txt\r\n",
    "repo/build/report.txt": "named, so sent",
    "repo/app/.env": "ignored above",
    "repo/app/local.txt": "ignored above",
    "repo/app/mine.txt": "excluded",
    "repo/app/Dockerfile": "FROM scratch",
    "repo/app/build/out.js": "in an ignored folder",
    "repo/app/a/x.py": "a",
    "repo/app/a/__init__.py": "",
    "repo/app/a/logo.png": png.subarray(0, 33),
    "repo/app/[b]/.git": "gitdir: elsewhere",
    "repo/app/[b]/.gitignore": ".gitignore\n!kept.log\n!build/\n",
    "repo/app/[b]/X.py": Buffer.from("\uFEFFwide", "utf16le"),
    "repo/app/[b]/kept.log": "let in again",
    "repo/app/[b]/other.log": "ignored",
    "repo/app/[b]/build/made.txt": "let in again",
  });
  symlinkSync("../../outside.txt", join(shell.home, "repo/app/link.txt"));

  const { stdout, stderr } = await shell.run("cd repo/app && offcut .");
  expect(stderr).toBe("offcut: Skipped ./a/logo.png (binary), ./link.txt (a link).\n");
  expect(await filesAt(stdout, guest)).toEqual({
    Dockerfile: "FROM scratch",
    "__init__.py": "",
    "a_x.py": "a",
    "[b]_X.py": "wide",
    "kept.log": "let in again",
    "made.txt": "let in again",
  });
  const named = await shell.output("offcut repo/build");
  expect(await filesAt(named, guest)).toEqual({ "report.txt": "named, so sent" });
  expectFailure(await shell.run("offcut repo/.git"), 2, "never sent");
});

test("too many files are refused before any is sent", async ({ shell, front }) => {
  furnish(shell, Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`many/${at}`, "text"])));
  for (const line of ["offcut many", "offcut many/*"])
    expectFailure(await shell.run(line), 2, "at most 50 files");
  expect(front.requests).toEqual([]);
  await shell.output("rm many/0; offcut many");
});

test("files are unpacked and named apart, and piped text takes a name", async ({
  shell,
  guest,
}) => {
  const packed = Buffer.concat([gzipSync("one\n"), gzipSync("two\n")]);
  furnish(shell, { "x.py": "top", "b/x.py": "b", "app.log.gz": packed });

  const link = await shell.output("offcut x.py b/x.py app.log.gz - --name ci.log", packed);
  expect(await filesAt(link, guest)).toEqual({
    "x.py": "top",
    "b_x.py": "b",
    "app.log": "one\ntwo\n",
    "ci.log": "one\ntwo\n",
  });
  expectFailure(await shell.run("head -c 15 app.log.gz | offcut"), 2, "gzip data is cut off");
  shell.write("vast.gz", Buffer.concat(Array(4000).fill(gzipSync("a".repeat(1 << 20)))));
  expectFailure(await shell.run("offcut vast.gz"), 6, "too large");
});

test("Ctrl+C on a pipe that does not end keeps its text", async ({ shell, front }) => {
  // More than a pipe holds, so that the client is reading by the time of the word.
  const line = "trap : INT; (echo first; seq 100000; echo ready >&2; exec sleep 600) | offcut";
  const { status, screen } = await shell.onTerminal(line, ["ready", "\x03"]);

  expect(status).toBe(130);
  expect(screen).toContain("--live");
  expect(readFileSync(keptPath(screen), "utf8")).toMatch(/^first\n1\n2\n/);
  expect(front.requests).toEqual([]);
});

test("--copy uses the system's tool or the terminal, and never costs the link", async ({
  shell,
}) => {
  shell.write("a.txt", "text");
  shell.write("bin/xclip", "#!/bin/sh\ncat > clipboard\n");
  shell.env.SSH_CONNECTION = "as if from afar";
  const link = await shell.output("chmod +x bin/xclip; DISPLAY=:99 offcut --copy a.txt");
  expect(readFileSync(join(shell.home, "clipboard"), "utf8")).toBe(link);

  const { screen } = await shell.onTerminal("offcut --copy a.txt > link");
  const printed = readFileSync(join(shell.home, "link"), "utf8").trim();
  expect(screen).toContain(`\x1B]52;c;${btoa(printed)}\x07`);

  expect(await shell.run("offcut --copy a.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^http\S+\n$/),
    stderr: expect.stringContaining("not copied"),
  });
});
