import { withoutEscapes } from "@/lib/text/escapes";

const COMMIT = /^commit [\da-f]{7,64}\b/gm;
/** What only a program that writes patches starts with. */
const EXPORTED = /^(From [\da-f]{40,64} Mon Sep 17 |# HG changeset patch)/;
const GIT_HISTORY =
  /^(commit [\da-f]{7,64}\b|tag \S+\r?\nTagger: |([\da-f]{7,64} .*\r?\n){1,50}(diff --| \S.* \| ))/;
/** Their messages are not indented, so any line can be part of one. */
const OTHER_HISTORY = /^(changeset: +\d+:|-{72}\r?\nr\d+ \| )/;
const CHANGES =
  /^(diff |--- .*\r?\n\+\+\+ |Index: |@@+ -|Only in |Binary files |(From|Subject|Description): |.* \| +(\d+ |Bin ))/;
/** A prompt that was copied along, and Git's remarks on line ends. */
const PREAMBLE = /^(?:(?:.{0,80}?[$%>#] (?:git|svn|hg|diff) |warning: (?=.*LF)).*\r?\n){1,50}/;
const HUNK = /^@@+ (-\d[\d,]* )+\+\d[\d,]* @@|^diff --(git|cc) /m;
const PATCH_LINES = [
  /^([-+ \\@]|$)/,
  /^(diff|index|rename|copy|new|old|deleted|(dis)?similarity|Index:|Binary|Only in) |^={20}/,
  /^(commit |(Author|Commit)(Date)?: |Date: |Merge: |Notes:|:\d{6} |[\da-f]{7,64} )/,
  // Git's version below a mail, binary data, and the next prompt.
  /^(\d+\.\d+\S*( \(.*\))?|GIT binary patch|(literal|delta) \d+|[A-Za-z](\S{5})+|.{0,80}[$%>#])$/,
];

/** A history's first message or list of files can fill a sample, and merges come without hunks. */
const LONG_SAMPLE = 5000;
const FEW_COMMITS = 4;

const openingOf = (sample: string): string =>
  withoutEscapes(sample).trimStart().replace(PREAMBLE, "");

const linesIn = (text: string): string[] => text.split("\n").map((line) => line.trimEnd());

const arePatchLines = (lines: string[]): boolean =>
  lines.every((line) => PATCH_LINES.some((form) => form.test(line)));

/** By the start of a text, with or without colours. */
export function startsAsPatch(sample: string): boolean {
  const text = openingOf(sample);
  if (EXPORTED.test(text)) return true;
  if (HUNK.test(text)) return [GIT_HISTORY, OTHER_HISTORY, CHANGES].some((form) => form.test(text));
  return (
    sample.length > LONG_SAMPLE &&
    GIT_HISTORY.test(text) &&
    (text.match(COMMIT)?.length ?? 0) <= FEW_COMMITS &&
    arePatchLines(linesIn(text).slice(0, -1))
  );
}

/** Errors that a patch quotes are no failure. A build's log can start as one too, but ends otherwise. */
export function isWholePatch(start: string, end: string): boolean {
  if (!startsAsPatch(start)) return false;
  const text = openingOf(start);
  if (EXPORTED.test(text) || OTHER_HISTORY.test(text)) return true;
  const lines = linesIn(withoutEscapes(end));
  const lastHunk = lines.findLastIndex((line) => HUNK.test(line));
  return arePatchLines(lines.slice(Math.max(0, lastHunk) + 1));
}
