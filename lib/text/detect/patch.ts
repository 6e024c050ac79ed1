import { withoutEscapes } from "@/lib/text/escapes";

const COMMIT = /^(commit [\da-f]{7,64}\b|changeset: +\d+:|r\d+ \| )/gm;
/** What only a program that writes patches starts with. */
const EXPORTED = /^(From [\da-f]{40,64} Mon Sep 17 |# HG changeset patch)/;
const HISTORY =
  /^(commit [\da-f]{7,64}\b|changeset: +\d+:|-{72}\r?\nr\d+ \| |tag \S+\r?\nTagger: |[\da-f]{7,64} \S)/;
const CHANGES =
  /^(diff |--- |Index: |@@+ -|Only in |Binary files |(From|Subject|Description): |.* \| +(\d+ |Bin ))/;
/** A prompt that was copied along, and Git's remarks on line ends. */
const PREAMBLE = /^(?:(?:.{0,80}[$%>#] (?:git|svn|hg|diff) .*|warning: .*LF.*)\r?\n){1,50}/;
const HUNK = /^@@+ (-\d[\d,]* )+\+\d[\d,]* @@|^diff --(git|cc) /m;
const LAST_LINE =
  /^([-+ \\]|@@|\d+\.\d+\S*( \(.*\))?$|(index|rename|copy|new|old|deleted|diff|Binary|Only in) )/;

/** A history's first message or list of files can fill a sample, and merges come without hunks. */
const LONG_SAMPLE = 5000;
const FEW_COMMITS = 4;

const openingOf = (sample: string): string =>
  withoutEscapes(sample).trimStart().replace(PREAMBLE, "");

/** By the start of a text, with or without colours. */
export function startsAsPatch(sample: string): boolean {
  const text = openingOf(sample);
  if (EXPORTED.test(text)) return true;
  if (HUNK.test(text)) return HISTORY.test(text) || CHANGES.test(text);
  const commits = text.match(COMMIT)?.length ?? 0;
  return sample.length > LONG_SAMPLE && HISTORY.test(text) && commits > 0 && commits <= FEW_COMMITS;
}

/** Errors that a patch quotes are no failure. A formatter's log starts as one too, but ends otherwise. */
export function isWholePatch(start: string, end: string): boolean {
  if (!startsAsPatch(start)) return false;
  const text = openingOf(start);
  const lastLine = withoutEscapes(end).trimEnd().split("\n").at(-1) ?? "";
  return EXPORTED.test(text) || HISTORY.test(text) || LAST_LINE.test(lastLine);
}
