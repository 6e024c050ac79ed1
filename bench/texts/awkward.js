// Texts that are made to be slow. Each is a function from a size to that many bytes.
import { createHash } from "node:crypto";
import { HOSTILE } from "../scanners/hostile.js";

/** @typedef {(size: number) => Buffer} Shape */

/**
 * `start`, then each piece repeated for an equal share of the size, then `end`.
 * @param {{ start?: string, pieces: string[], end?: string, encoding?: BufferEncoding }} parts
 * @returns {Shape}
 */
export const filled =
  ({ start = "", pieces, end = "", encoding = "utf8" }) =>
  (size) => {
    const share = (size - Buffer.byteLength(start + end, encoding)) / pieces.length;
    const runs = pieces.map((piece) =>
      piece.repeat(Math.max(1, share / Buffer.byteLength(piece, encoding))),
    );
    return Buffer.from(start + runs.join("") + end, encoding).subarray(0, size);
  };

/** @type {(...pieces: string[]) => Shape} */
const runsOf = (...pieces) => filled({ pieces });

/** @type {(start: string, piece: string, end?: string) => Shape} */
const between = (start, piece, end) => filled({ start, pieces: [piece], end });

/** @type {(piece: string) => Shape} */
const bytesOf = (piece) => filled({ pieces: [piece], encoding: "latin1" });

/** @type {(piece: (n: number) => string) => Shape} */
const numbered = (piece) => (size) => {
  let text = "";
  for (let n = 0; text.length < size; n++) text += piece(n);
  return Buffer.from(text).subarray(0, size);
};

/** @type {(n: number, length: number) => string} */
const han = (n, length) =>
  String.fromCodePoint(...Array.from({ length }, (_, at) => 0x4e00 + ((n + at * 7) % 20_000)));

/** @type {Record<string, Shape>} */
export const AWKWARD = {
  ...Object.fromEntries(Object.entries(HOSTILE).map(([name, piece]) => [name, runsOf(piece)])),

  "Accents out of order": filled({ start: "a", pieces: ["\u0301", "\u0316"] }),
  "Voicing marks between accents": between("a", "\u0301\uFF9E"),
  "Words of 200 accents": runsOf(`a${"\u0301".repeat(99)}${"\u0316".repeat(99)} `),
  "Ligatures of 18 letters": runsOf("\uFDFA"),
  "Ligatures without spaces": runsOf("\u3316"),
  Hangul: runsOf("각"),
  "Sigmas among dots": runsOf(`Σ${".".repeat(5000)}`),
  "Dotted capitals": runsOf("İ"),
  "One-letter words": runsOf("a "),
  Emoji: runsOf("👨‍👩‍👧"),
  "Invisible between letters": runsOf("a\u200B"),
  "Controls between letters": runsOf("a\x01"),
  NULs: runsOf("\0"),
  "Replacement characters": between("", "\uFFFD", "a"),
  Markup: runsOf('<&">'),
  "Windows line ends": runsOf("\r\n"),
  Returns: between("\n", "\r"),
  "Short lines": runsOf("a\n"),
  "Distinct lines": numbered((n) => `${n}\n`),
  "Tabs between letters": runsOf("a\t"),

  "A colour for each letter": runsOf("\x1b[31ma\x1b[32mb"),
  "Long styles": runsOf(`\x1b[${"1;".repeat(31)}m`),
  "An endless style": between("\x1b[", "1;"),
  "One huge style": between("\x1b[", "0", "xm"),
  "One huge colour": between("\x1b[", "0;", "m"),
  "Colours after line breaks": between("", "\n\x1b[1m", "a"),
  "Endless titles": runsOf("\x1b]"),
  Escapes: runsOf("\x1b"),
  Backspaces: runsOf("a\b"),
  "Cursors sent far": runsOf("\x1b[300Ga\n"),
  "Erasing a long line": runsOf(`${"a".repeat(4000)}${"\x1b[1K".repeat(1000)}\n`),
  "Erasing after every word": runsOf("word\x1b[2K"),
  "Climbing from a long line": runsOf(
    `${"\n".repeat(120)}${"a".repeat(7000)}${"\x1b[Aa".repeat(120)}\n`,
  ),
  "One line that is always redrawn": runsOf(`\x1bM${"a".repeat(8000)}`),
  "One growing line, erased": runsOf(`\x1bM${"a".repeat(4000)}${"\x1b[1K".repeat(1000)}`),
  "A wide screen, redrawn": runsOf(`${"\x1b[300Ga\n".repeat(100)}${"\x1bM\n".repeat(3000)}`),
  "Wide lines, handed over": runsOf(`\x1bM${"a".repeat(8000)}\n\n`),

  "Latin-1 letters": bytesOf("\xe9"),
  "A late accent": filled({ pieces: ["log line\n"], end: "\xe9", encoding: "latin1" }),
  "UTF-8 with stray bytes": bytesOf("\xc3\xa9\xc3\xa9\xc3\xa9\xff"),
  "UTF-16 without a mark": bytesOf("a\0"),
  "Lone surrogates": filled({ start: "\xff\xfe", pieces: ["\0\xd8"], encoding: "latin1" }),
  "Shift JIS": bytesOf("\x93\xfa\x96\x7b\x8c\xea\x82\xc5\x82\xb7\x81\x42"),
  "Cyrillic that many charsets could be": bytesOf("\xee\xf8\xe8\xe1\xea\xe0 "),
  "High noise": (size) =>
    createHash("shake256", { outputLength: size })
      .digest()
      .map((byte) => byte | 0x80),

  "Errors on every line": runsOf("ERROR a\n"),
  "Labels before a level": runsOf(`${"[a] 1 a - ".repeat(28)}info\n`),
  "Library frames": runsOf("    at f (/node_modules/a.js:1:1)\n"),
  "Tiny sections": runsOf("::group::a\nb\n::endgroup::\n"),
  "Sections without end": runsOf(`${"travis_fold:start:a\r".repeat(45)}\n`),
  "Records with many levels": runsOf(`{"a":{${'"level":1,'.repeat(500)}"b":{}}}\n`),
  "A record of many fields": between('{"level":30,"msg":"a"', ',"a":{"b":["\\n"]}', "}"),

  "Open brackets": runsOf("["),
  "Spaced brackets": between("[1", "] "),
  "Escaped quotes": between('{"', '\\"'),
  "An endless query": runsOf("SELECT "),
  "Headings without end": runsOf("# a"),
  "Dots and colons": runsOf(".:"),
  "Almost short links": runsOf("/s/a"),
  "Lines like any language": numbered((n) => `${"a".repeat(90)}${n}\n`),

  "Foreign hosts": numbered((n) => `${han(n, 240)}.com `),
  "Hosts with underscores": runsOf(`${"é._".repeat(80)} `),
  "Links to foreign hosts": numbered((n) => `http://${han(n, 1900)}.com\n`),
  "Links of escapes": numbered((n) => `http://a.b.c.d.e.f/${n}/a/b/c/${"%25".repeat(600)}?q\n`),
  "Links that end in dots": runsOf(`http://${".".repeat(2000)} `),
  "Keys without end": runsOf(`-----BEGIN PRIVATE KEY-----${"A".repeat(200)}`),
  "Almost tokens": runsOf(`eyJaaaaaaaaaa.eyJ${"a".repeat(20)}/`),
  "Many tokens": numbered(
    (n) =>
      `AKIA${n
        .toString(6)
        .replace(/\d/g, (d) => "BCDEFG"[d])
        .padStart(16, "Q")} `,
  ),
  "Password labels": runsOf("token=a1"),
  "Bare names": runsOf("pw "),
  "Distinct names": numbered((n) => `A${n}_KEY `),
  "Names before a value": runsOf(',name:"pw"'),
  "Open tags": runsOf("<pw>a"),
  "An endless password": between('password="', "q7R&"),
  "Tables of one row": runsOf("a,pw\n"),
  "Commands without a password": runsOf("curl mysql login "),
  "Open parentheses": between("INSERT INTO t (user,pass) VALUES ", "('"),
};
