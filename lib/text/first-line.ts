import { lastDrawing, withoutEscapes } from "./escapes";
import { lineEndOf } from "./line-end";

/** How much of a text's start is looked at. */
export const OPENING_BYTES = 8 * 1024;

const LONGEST = /^[^]{0,120}/u;

/** Lines that every file of a kind begins with. */
const BOILERPLATE =
  /^(#!|<\?(xml|php)\b[^;]*$|<!doctype|<(html|head)\b|@echo off|["']use \w+["'];?$|set -[a-z]+( pipefail)?$)|-\*-.*-\*-|SPDX-License/i;
const TIMESTAMP =
  /^\[?(\d{4}[-/]\d\d[-/]\d\d[T ]|[A-Z][a-z]{2} +\d\d? )?\d\d:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:?\d\d)?\]?\s+/;
/** What opens a heading, a comment or a section of a log. */
const MARKUP = /^(#+\s|##\[\w+\]|\/\/+|\/\*+|\*\s|<!--|--\s|;+\s|"""|[=\-*_~#]{3,})/;
const CLOSING = /(\s\*+\/|-->|"""|[=\-*_~#]{3,})$/;
const WORD = /[\p{L}\p{N}]/u;

function bare(line: string): string {
  const timeless = line.replace(TIMESTAMP, "");
  return MARKUP.test(timeless)
    ? timeless.replace(MARKUP, "").replace(CLOSING, "").trim()
    : timeless;
}

/** The first line that says something, to tell a text from others. Empty if there is none at all. */
export function firstLineOf(opening: string): string {
  const lines = withoutEscapes(opening)
    .split(lineEndOf(opening))
    .map((line) => lastDrawing(line).trim().slice(0, 500))
    .filter(Boolean);
  const telling = lines.find((line) => !BOILERPLATE.test(line) && WORD.test(bare(line)));
  return LONGEST.exec(telling ? bare(telling) : (lines[0] ?? ""))?.[0] ?? "";
}
