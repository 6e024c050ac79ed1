import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { textOf } from "@/lib/text/decode";
import { recognise } from "./charset";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

const ENGLISH = "Starting the server\nReading the settings\nListening on port 80\n";

test.each([
  ["Shift_JIS", latin1("\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd"), "こんにちは"],
  ["CP949", latin1("\xbe\xc8\xb3\xe7\xc7\xcf\xbc\xbc\xbf\xe4"), "안녕하세요"],
  [
    "CP866",
    latin1("\x8e\xe8\xa8\xa1\xaa\xa0: \xe4\xa0\xa9\xab \xad\xa5 \xad\xa0\xa9\xa4\xa5\xad"),
    "Ошибка: файл не найден",
  ],
  ["two words of windows-1252", latin1("caf\xe9 cr\xe8me"), "café crème"],
  ["a last letter that could begin a UTF-8 character", latin1("caf\xe9"), "café"],
  ["ISO-2022-JP", latin1("\x1b\x24B\x243\x24s\x24K\x24A\x24O\x1b(B"), "こんにちは"],
  [
    "one GBK line in an English log",
    latin1(`${ENGLISH}\xb4\xed\xce\xf3\xa3\xba\xd5\xd2\xb2\xbb\xb5\xbd\xce\xc4\xbc\xfe\n`),
    `${ENGLISH}错误：找不到文件\n`,
  ],
  ["Russian UTF-16 with no mark", utf16("Ошибка"), "Ошибка"],
  ["big-endian UTF-16 with no mark", utf16("Grüße aus Köln").swap16(), "Grüße aus Köln"],
  [
    "Chinese UTF-16 with no mark",
    utf16("错误：\n找不到文件\n请重试\n"),
    "错误：\n找不到文件\n请重试\n",
  ],
  ["lines ended by NUL", latin1("got ok\n\0sent it\n\0done\n\0"), "got ok\n\0sent it\n\0done\n\0"],
  ["short names ended by NUL", latin1("./a\0./b\0./c\0"), "./a\0./b\0./c\0"],
  ["a terminal's own shifts", latin1("\x1b(B\x1b[m \x1b$B\x1b[m"), "\x1b(B\x1b[m \x1b$B\x1b[m"],
  ["one letter of UTF-8 and a stray byte", latin1("caf\xc3\xa9 \xff"), "café \uFFFD"],
  ["UTF-8 with a mark", Buffer.from("\uFEFFGrüße"), "Grüße"],
  ["UTF-16 with a mark", utf16("\uFEFFGrüße"), "Grüße"],
  ["big-endian UTF-16", utf16("\uFEFFGrüße").swap16(), "Grüße"],
  ["UTF-16 with no mark", utf16("Volume in drive C\r\n"), "Volume in drive C\r\n"],
  ["windows-1252", latin1("Gr\xfc\xdfe aus K\xf6ln"), "Grüße aus Köln"],
  [
    "windows-1252 quotes",
    latin1("Le caf\xe9 \x93tr\xe8s\x94 cher: 5 \x80"),
    "Le café “très” cher: 5 €",
  ],
  [
    "windows-1251",
    latin1("\xcf\xf0\xe8\xe2\xe5\xf2, \xea\xe0\xea \xe4\xe5\xeb\xe0?"),
    "Привет, как дела?",
  ],
  [
    "a late first accent",
    latin1(`${"log line\n".repeat(50_000)}Gr\xfc\xdfe aus K\xf6ln`),
    `${"log line\n".repeat(50_000)}Grüße aus Köln`,
  ],
  [
    "UTF-8 with a stray byte",
    Buffer.concat([Buffer.from("Grüße "), latin1("\xff"), Buffer.from(" aus Köln")]),
    "Grüße \uFFFD aus Köln",
  ],
  ["UTF-8 cut inside a character", Buffer.from("日本語です").subarray(0, -1), "日本語で\uFFFD"],
  [
    "windows-1252 that is UTF-8 in one place",
    latin1("Gr\xfc\xdfe, Spa\xdf\x93 in K\xf6ln"),
    "Grüße, Spaß“ in Köln",
  ],
  ["a NUL", latin1("caf\xe9 got\0 at byte 7"), "café got\0 at byte 7"],
  [
    "bells and backspaces",
    latin1("\x07\x08\x08\x1b[31mcaf\xe9\x07"),
    "\x07\x08\x08\x1b[31mcafé\x07",
  ],
  [
    "names ended by NUL",
    latin1("./src/main.c\0./src/list.c\0./README\0"),
    "./src/main.c\0./src/list.c\0./README\0",
  ],
  ["a bitmap's letters", latin1("BMW caf\xe9"), "BMW café"],
  ["a program's letters", latin1("MZ notes\0"), "MZ notes\0"],
])("reads %s", async (_name, bytes, text) => {
  expect(textOf({ bytes, ...(await recognise(bytes)) })).toBe(text);
});

test.each([
  ["a gzip", () => gzipSync("hello"), /gzip/],
  ["a tar of text", () => execFileSync("tar", ["-cf", "-", "LICENSE"]), /tar/],
  ["a program", () => readFileSync("/bin/sh"), /elf|mach/],
  ["noise", () => createHash("shake256", { outputLength: 999 }).digest(), /octet-stream/],
])("refuses %s", async (_name, bytes, mimeType) => {
  for (const charset of [undefined, "windows-1252", "utf-16le"]) {
    expect(await recognise(bytes(), { charset })).toEqual({
      mimeType: expect.stringMatching(mimeType),
    });
  }
});

test.each([
  ["a given charset", "UTF-8", Buffer.from("é"), { charset: "koi8-r" }, "koi8-r"],
  ["a given charset", "a mark", Buffer.from("\uFEFFé"), { charset: "koi8-r" }, "koi8-r"],
  [
    "a given charset",
    "a claim",
    latin1("\xe9"),
    { charset: "koi8-r", claimedCharset: "gbk" },
    "koi8-r",
  ],
  ["a given order", "the likelier", utf16("abcdef"), { charset: "utf-16be" }, "utf-16be"],
  ["a claim", "detection", latin1("caf\xe9"), { claimedCharset: "koi8-r" }, "koi8-r"],
  ["UTF-8", "a claim", Buffer.from("é"), { claimedCharset: "koi8-r" }, "utf-8"],
  ["a mark", "a claim", utf16("\uFEFFé"), { claimedCharset: "koi8-r" }, "utf-16le"],
])("%s overrules %s", async (_winner, _loser, bytes, said, charset) => {
  expect(await recognise(bytes, said)).toEqual({ charset });
});

test("a long file is read in turns, without counting a character that two turns share", async () => {
  const bytes = Buffer.concat([Buffer.from(`${"a".repeat(2 ** 19 - 1)}é`), latin1("\xff")]);
  const meanwhile = vi.fn();
  setImmediate(meanwhile);
  expect(await recognise(bytes)).toEqual({ charset: "utf-8" });
  expect(meanwhile).toHaveBeenCalled();
});
