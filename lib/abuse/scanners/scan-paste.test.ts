import { describe, expect, test } from "vitest";
import { DUMPS } from "@/bench/scanners/dumps.js";
import { inventor } from "@/bench/scanners/invent.js";
import { LATER_DUMPS } from "@/bench/scanners/later-dumps.js";
import { LOOKALIKES } from "@/bench/scanners/lookalikes.js";
import { compileBlocklist } from "./blocklist";
import type { Blocklist } from "./finding";
import { scanPaste } from "./scan-paste";
import { hashesOf } from "./text-hash";

const fileOf = (text: string) => ({ name: null, bytes: Buffer.from(text), charset: "utf-8" });
const listOf = (entries: Partial<Blocklist> = {}) =>
  compileBlocklist({ version: "1", words: [], domains: [], hashes: [], ...entries });
const scan = (texts: string[], list = listOf()) =>
  scanPaste({ title: null, files: texts.map(fileOf) }, list);
const verdicts = (text: string, list = listOf()) =>
  scan([text], list).findings.map(({ verdict }) => verdict);

const logins = (count: number) => {
  const { email } = inventor("logins");
  return Array.from({ length: count }, (_, n) => `${email()}:tiger${n}x`).join("\n");
};

test.each(Object.entries(DUMPS))("hides a dump: %s", (name, shape) => {
  expect(verdicts(shape(inventor(name)))).toContain("hide");
});

test.each(Object.entries(LOOKALIKES))("does not hide: %s", (name, shape) => {
  expect(verdicts(shape(inventor(name)))).not.toContain("hide");
});

test.each([
  "Remote desktops",
  "FTP addresses with logins",
  "Blog logins after a hash sign",
  "Television playlists with logins",
  "A skimmer's magnetic tracks",
])("hides a later dump: %s", (name) => {
  expect(verdicts(LATER_DUMPS[name](inventor(name)))).toContain("hide");
});

test.each(
  Object.entries({
    "desktops and their groups": (a) =>
      `${a.ip()}:3389@OFFICE\\${a.user()};${a.pick(["staff", "tier1"])}`,
    "one's own databases": (a) => `postgres://${a.user()}:${a.characters(24)}@db.invented/app`,
    "addresses with placeholders": (a) => `ftp://${a.user()}:\${PASSWORD}@firm.invented`,
    "pinned commits": (a) => `${a.site()}/tools.git#${a.user()}@${a.hex(a.pick([7, 10, 40]))}`,
    "a log of requests": (a) =>
      `10:00:01 GET ${a.site()}/in?user=${a.user()}&password=${a.password()} 200`,
    "a reader's test tracks": (a) => `;${a.card()}=3012101${a.digits(13)}?`,
  }),
)("does not hide %s", (name, row) => {
  const a = inventor(name);
  expect(verdicts(a.rows(() => row(a)))).not.toContain("hide");
});

test("a few logins pass, some more go to review, and a list is hidden", () => {
  expect(verdicts(logins(4))).toEqual([]);
  expect(verdicts(logins(5))).toEqual(["review"]);
  expect(verdicts(logins(10))).toEqual(["hide"]);
});

test("evidence gives the file, the lines and a count, and none of the text", () => {
  const { findings } = scan(["hello", `fresh\n\n${logins(12)}`]);
  expect(findings.map(({ evidence }) => evidence)).toEqual([
    "File 2, lines 3, 4, 5, 6, 7 and on: 12 logins with passwords or their hashes",
  ]);
});

test("a file is read in its own charset", () => {
  const file = { name: null, bytes: Buffer.from(logins(12), "utf16le"), charset: "utf-16le" };
  const { findings } = scanPaste({ title: null, files: [file] }, listOf());
  expect(findings).toMatchObject([{ scanner: "credentials", verdict: "hide" }]);
});

test("a stray token is a secret and no finding, and twenty secrets are kept at most", () => {
  const token = `ghp_${inventor("token").characters(36)}`;
  expect(scan(["hello", `one\n${token}`])).toMatchObject({
    findings: [],
    secrets: [{ file: 1, line: 2 }],
  });
  expect(scan(Array(25).fill(token)).secrets).toHaveLength(20);
});

test("a token in the title is a secret too", () => {
  const title = `ghp_${inventor("token").characters(36)}`;
  const { secrets } = scanPaste({ title, files: [fileOf("hello")] }, listOf({}));
  expect(secrets).toEqual([{ kind: "GitHub token", file: 0, line: 0, in: "title" }]);
});

describe("the blocklist", () => {
  const list = listOf({
    words: ["cat", "Buy Now", "c++", "赌场"],
    domains: ["bad.example", "bücher.example", "my_shop.example", "_x.example"],
    hashes: hashesOf(fileOf("The same  text\n")),
  });

  test.each([
    "a CAT.",
    "buy buy\n  NOW",
    "in C++",
    "在线赌场网站",
    "https://www.BAD.example/path",
    "write to me@bad.example.",
    "http://xn--bcher-kva.example",
    "BÜCHER.example",
    "https://www.my_shop.example/",
    "https://_x.example/",
    "see _my_shop.example_.",
    "__bad.example__",
    " the SAME\r\n\ttext",
  ])("hides %j", (text) => {
    expect(verdicts(text, list)).toEqual(["hide"]);
  });

  test.each([
    "concatenate cats",
    "buy it now",
    "in C",
    "notbad.example",
    "bad.example.org",
    "the same text, and more",
  ])("passes %j", (text) => {
    expect(verdicts(text, list)).toEqual([]);
  });

  test("covers the title and the files' names", () => {
    const files = [{ ...fileOf("hello"), name: "cat.txt" }];
    const { findings } = scanPaste({ title: "See bad.example", files }, list);
    expect(findings.map(({ evidence }) => evidence)).toEqual([
      "Title: a blocked domain",
      "Name of file 1: a blocked word or phrase",
    ]);
  });
});

test.each([
  ["utf-16le", logins(40), "credentials"],
  ["windows-1252", "играйте в казино", "blocklist"],
])("a label of %s hides nothing that a shell would show", (charset, text, scanner) => {
  const paste = { title: null, files: [{ ...fileOf(text), charset }] };
  const { findings } = scanPaste(paste, listOf({ words: ["казино"] }));
  expect(findings).toMatchObject([{ scanner, verdict: "hide" }]);
});

test("real UTF-16 is not hidden for what its bytes spell", () => {
  const bytes = Buffer.from("\uFEFF\u6220\u7465\u4E20\n".repeat(9), "utf16le");
  expect(bytes.toString()).toContain(" bet ");
  const paste = { title: null, files: [{ name: null, bytes, charset: "utf-16le" }] };
  expect(scanPaste(paste, listOf({ words: ["bet"] })).findings).toEqual([]);
});
