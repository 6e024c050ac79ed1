// Formats that are known by their shape as a whole, not by counting lines.

import { startsAsPatch } from "./patch";

const JSON_START = /^(\[\s*)*(\{\s*"|\[\s*["\d-])/;
const JSON_STRING = /"(?:[^"\\\n]|\\.)*(?:"|\\?$|(?=\n))/g;
const JSON_REST = /^(?:[\s{}[\],:\d.eE+-]|true|false|null)*[a-z]{0,4}$/;

/** By its tokens alone, so that a document that was cut off still counts. */
function isJson(text: string): boolean {
  if (!JSON_START.test(text)) return false;
  const rest = text.replace(JSON_STRING, "");
  return JSON_REST.test(rest) && !/\d:|\] *[\d[]/.test(rest) && /[,:]/.test(rest);
}

const MINIFIED_CSS = /^[.#:*a-z][^\n{}]{0,80}\{[a-z-]+:[^\n{};]+[;}][^\n]{100}/;
const MINIFIED_SCRIPT = /^([!(]+function ?\(|\(\(\)=>\{|"use strict";)[^\n]{100}/;
const QUERY = /^(SELECT .* FROM \w|INSERT INTO \w|CREATE TABLE \w|UPDATE \w+ SET )/;

const FRONT_MATTER = /^---\r?\n\w+: /;
const MARKDOWN_HEADING = /^#{1,4} \S.*\r?\n\r?\n|^(?:={3,80}|-{3,80})\r?$/m;
const MARKDOWN_MARKS = [
  /^#{2,4} [^#\s]/m,
  /^```/m,
  /\]\((?:http|[#.]|\w{1,40}[./])/,
  /^[-*] \S/m,
  /[ (]`[^`'\n]{1,40}`[ .,)]|(?:^| )\*\*\w[^*\n]{0,40}\*\*/m,
  /^\| ?:?---/m,
];
const REST_MARKS = /^\.\. \w|::$/m;

/** A heading, and two other kinds of mark: notes with a few dashes are still plain text. */
export const looksLikeMarkdown = (text: string): boolean =>
  MARKDOWN_HEADING.test(text) &&
  !REST_MARKS.test(text) &&
  MARKDOWN_MARKS.filter((mark) => mark.test(text)).length >= 2;

export function wholeFormat(text: string): string | undefined {
  if (startsAsPatch(text)) return "diff";
  if (text.includes("\u001B[")) return "text";
  if (/^<\?php\b/.test(text)) return "php";
  if (/^(<\?xml [^>]*>\s*)?<(!doctype html|html)\b/i.test(text)) return "html";
  if (/^<(\?xml|svg) /.test(text)) return "xml";
  if (isJson(text)) return "json";
  if (FRONT_MATTER.test(text) && looksLikeMarkdown(text)) return "markdown";
  if (MINIFIED_CSS.test(text)) return "css";
  if (MINIFIED_SCRIPT.test(text)) return "javascript";
  if (QUERY.test(text)) return "sql";
  return undefined;
}
