import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { detectLanguage } from "@/lib/text/detect/detect";
import { wholeOverviewOf } from "@/lib/text/logs/whole-overview";
import { alikeLines } from "./alike-lines";
import { changedWords } from "./changed-words";
import { layOut } from "./chunks";
import { parsePatch } from "./parse-patch";
import { Kind, lineAt } from "./patch";
import { rowsOf } from "./rows";

const folder = mkdtempSync(join(tmpdir(), "patch-"));
afterAll(() => rmSync(folder, { recursive: true }));

const env = {
  PATH: process.env.PATH,
  HOME: folder,
  EMAIL: "a@example.com",
  GIT_AUTHOR_NAME: "A",
  GIT_COMMITTER_NAME: "A",
};
const sh = (command: string): string =>
  execFileSync("sh", ["-c", command], { cwd: folder, env, encoding: "utf8" });

function commit(message: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  sh(`git add -A && git commit -qm '${message}'`);
}

const TRACE = 'Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: 1\n';
sh("git init -qb main");
commit("Start", {
  "a b.sql": "one\n\n-- x\n",
  "old.txt": "moves\n",
  "run.sh": "true\n",
  gone: "x\n",
});
sh("git mv old.txt é.txt && git rm -q gone && chmod +x run.sh");
commit("Change all kinds\n\n- a list\n+ in the message", {
  "a b.sql": "one\n\n++ y\n",
  "p.bin": "\0",
  'q".log': `${TRACE}end`,
});

const filesIn = (text: string): string[] =>
  parsePatch(text).files.map(({ earlierName, name, facts, added, removed }) =>
    [earlierName, name, ...facts, `+${added} -${removed}`].filter(Boolean).join(" | "),
  );

const LETTERS = "tch@!\\ -+";
const kindsIn = (text: string): string =>
  Array.from(parsePatch(text).kinds.subarray(1), (kind) => LETTERS[kind]).join("");

const CHANGED = [
  "a b.sql | +1 -1",
  "gone | deleted | +0 -1",
  "p.bin | added | binary | +0 -0",
  'q".log | added | +4 -0',
  "run.sh | mode 100644 → 100755 | +0 -0",
  "old.txt | é.txt | renamed | +0 -0",
];

test.each([
  "git diff HEAD~",
  "git diff HEAD~ --color",
  "git diff HEAD~ --no-prefix -U0",
  "git diff HEAD~ --stat -p",
  "git show --stat -p --color",
  "git show --binary",
  "echo '~/app $ git show'; git show; echo '~/app $ '",
  "git log -p -1 --oneline",
  "git format-patch -1 --stdout",
  String.raw`git show | sed 's/$/\r/'`,
  "git show | sed 's/ *$//'",
])("%s is detected, is no log, and gives its files", (command) => {
  const text = sh(command);
  expect(detectLanguage(text)).toBe("diff");
  expect(wholeOverviewOf([text])).toEqual({ logs: [undefined] });
  expect(filesIn(text)).toEqual(CHANGED);
  expect(kindsIn(text)).not.toContain("!");
});

test("a series keeps its commits apart, and their signatures out of the hunks", () => {
  const text = sh("git format-patch --root --stdout");
  const { commits, files } = parsePatch(text);
  expect(commits.map(({ subject }) => subject)).toEqual([
    "[PATCH 1/2] Start",
    "[PATCH 2/2] Change all kinds",
  ]);
  expect(files.map(({ removed }) => removed)).toEqual([0, 0, 0, 0, 1, 1, 0, 0, 0, 0]);
});

test("a mail's subject is unfolded and decoded", () => {
  const subject = "Größe um 5% ändern, damit_alle 日本語のファイル名 = in eine Zeile passen";
  const text = sh(
    `git format-patch -1 --stdout $(git commit-tree HEAD^{tree} -p HEAD~ -m '${subject}')`,
  );
  expect(text).toContain("=?UTF-8?q?");
  expect(parsePatch(text).commits).toEqual([{ line: 1, subject: `[PATCH] ${subject}` }]);
});

test("two trees, Subversion and Mercurial name their files", () => {
  const trees = sh(
    String.raw`cd .git; mkdir v1 v2; echo a >v1/x; echo b >v2/x; echo c >v2/y; diff -ruN v1 v2 || :`,
  );
  const hunk = "@@ -1 +1 @@\n-a\n+b\n";
  const svn = `Index: src/x.c\n${"=".repeat(67)}\n--- src/x.c\t(revision 4)\n+++ src/x.c\t(working copy)\n${hunk}`;
  const hg = `changeset:   1:9a1b2c3d4e5f\nsummary:     Fix\n\ndiff -r 1a -r 9a x.c\n--- a/x.c\tMon\n+++ b/x.c\tMon\n${hunk}`;
  expect([trees, svn, hg].map(detectLanguage)).toEqual(["diff", "diff", "diff"]);
  expect([trees, svn, hg].map(filesIn)).toEqual([
    ["x | +1 -1", "y | added | +1 -0"],
    ["src/x.c | +1 -1"],
    ["x.c | +1 -1"],
  ]);
});

test.each(["git diff HEAD~ -- gone", "git show -- gone"])(
  "a log that starts with %s is still a log",
  (command) => {
    const crash = "TypeError: x is undefined\n    at pay (/srv/pay.js:12:3)\n";
    for (const failure of ["make: *** [Makefile:3: lint] Error 1\n", crash])
      expect(wholeOverviewOf([sh(command) + failure]).cause).toBeDefined();
  },
);

const QUOTED = "--- Expected\n+++ Actual\n@@ -1 +1 @@\n-a\n+b\n";
test.each([
  ["its commit", sh("git log -1") + "cc -O2 -c src/main.c -o build/main.o\n".repeat(300)],
  ["seconds since 1970", `1735689600 starting\n1735689601 testing\n${QUOTED}`],
  ["a failed test", `--- FAIL: TestPay (0.00s)\n    pay_test.go:12: differs\n${QUOTED}`],
])("a log that starts with %s is no patch", (_, start) => {
  const text = `${start}make: *** [Makefile:3: all] Error 1\n`;
  expect(detectLanguage(text)).not.toBe("diff");
  expect(wholeOverviewOf([text]).cause).toBeDefined();
});

test("a history whose first message fills the sample is a patch", () => {
  const text = sh("git show").replace("    - a list\n", "    Why it was done.\n".repeat(400));
  expect(detectLanguage(text)).toBe("diff");
});

test.each([
  ["cut short", "@@ -1,5 +1,5 @@\n a\n-b\n+", "! -+"],
  ["counts too low", "@@ -1 +1 @@\n-a\n+b\n\n- prose\n@@ -1 +1 @@\n-a\n+b\n+c\n", "@-+tt!-++"],
  [
    "counts too high",
    "@@ -1,9 +1,9 @@\n-a\n--- x\n+++ x\n@@ -1,9 +1 @@\n-a\n-- \n2.39\n",
    "!-hh!-tt",
  ],
  ["no last line break", "@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+a\n", "@-\\+"],
  ["a merge", "diff --cc x\n@@@ -1,2 -1,2 +1,2 @@@\n  a\n- b\n -c\n++d\n", "h@ --+"],
])("%s", (_, text, kinds) => expect(kindsIn(text)).toBe(kinds));

test("lines have their files' own numbers, and replace each other in order", () => {
  const { before, after, partners } = parsePatch("@@ -7,3 +9,4 @@\n a\n-b\n+c\n+d\n e\n");
  expect([before, after, partners].map((all) => [...all.subarray(2)])).toEqual([
    [7, 8, 0, 0, 9],
    [9, 0, 10, 11, 12],
    [0, 4, 3, 0, 0],
  ]);
});

test("in either layout, the rows hold every line of any text", () => {
  const pieces = [
    "diff --git a/x b/x",
    "--- a",
    "+++ b",
    "@@ -1,2 +1,2 @@",
    "@@@ -1 -1 +1 @@@",
    "-a",
    "+b",
    " c",
    "",
    "\\ No",
    "-- ",
    "x",
    `+${"😀".repeat(5000)}`,
  ];
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 150, size: "max" }),
    fc.boolean(),
    (lines, isSplit) => {
      const patch = layOut(parsePatch(`${lines.join("\n")}\n`));
      const shown: string[] = [];
      for (const chunk of patch.chunks) {
        for (const { line, kind, side, signs, text } of rowsOf(patch, chunk, isSplit).flatMap(
          ({ cells }) => cells,
        )) {
          if (kind !== Kind.context || side !== "after")
            shown[line - 1] = (shown[line - 1] ?? "") + signs + text;
        }
      }
      expect(shown).toEqual(lines);
      expect(lineAt(patch, patch.count)).toBe(lines.at(-1));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("changed words are marked only in lines that are alike", () => {
  expect(changedWords("retry(3, slow)", "retry(10, slow)")).toEqual([
    [{ start: 6, end: 7 }],
    [{ start: 6, end: 8 }],
  ]);
  expect(changedWords("return the total", "throw new Error()")).toEqual([[], []]);
});

test("a line that is put in among changed ones does not shift what is compared", () => {
  const patch = parsePatch(
    "@@ -1,2 +1,3 @@\n-set(width, 1)\n-set(height, 2)\n+set(depth, 0)\n+set(width, 10)\n+set(height, 20)\n",
  );
  for (const lines of [[2, 3, 4, 5, 6], [6]]) {
    expect(alikeLines(patch, lines)).toEqual([
      [2, 5],
      [3, 6],
    ]);
  }
});

test("a very long change is compared line by line", () => {
  const patch = parsePatch(`@@ -1,99 +1,99 @@\n${"-a\n".repeat(99)}${"+b\n".repeat(99)}`);
  expect(alikeLines(patch, [3, 102])).toEqual([[3, 102]]);
});

test("a quoted name may hold each of Git's escapes", () => {
  const name = String.raw`\a\b\t\n\v\f\r\"\\`;
  const { files } = parsePatch(`diff --git "a/${name}" "b/${name}"\nnew file mode 100644\n`);
  expect(files.map((file) => file.name)).toEqual(['\x07\b\t\n\v\f\r"\\']);
});
