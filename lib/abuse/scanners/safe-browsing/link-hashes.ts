import { hash } from "node:crypto";
import type { ScannedFile } from "@/lib/abuse/scanners/finding";
import { LINK } from "@/lib/abuse/scanners/links";
import { readingsOf } from "@/lib/abuse/scanners/readings";
import { LONGEST_TARGET } from "@/lib/links/link";
import { expressionsOf } from "./expressions";

/** The SHA-256, in hex, of one form of a link, and where that link first stands. */
export type LinkHash = { hash: string; place: string };

/** One paste must not spend the whole of the site's quota. */
const MOST_LINKS = 500;

const LINK_OR_NEWLINE = new RegExp(String.raw`\n|${LINK.source}`, "gi");

function* linksAndNewlines(text: string): Generator<string> {
  // A short link's text is its target, every character of which belongs to the address.
  if (text.length <= LONGEST_TARGET && /^https?:\/\/\S+$/i.test(text)) yield text;
  for (const [found] of text.matchAll(LINK_OR_NEWLINE)) yield found;
}

export function hashLinks(files: ScannedFile[]): LinkHash[] {
  const links = new Set<string>();
  const places = new Map<string, string>();
  for (const { index, text } of readingsOf(files)) {
    let line = 1;
    for (const link of linksAndNewlines(text)) {
      if (link === "\n") line++;
      if (link === "\n" || links.has(link)) continue;
      if (links.add(link).size > MOST_LINKS) break;
      for (const expression of expressionsOf(link)) {
        if (!places.has(expression)) places.set(expression, `File ${index + 1}, line ${line}`);
      }
    }
  }
  return [...places].map(([expression, place]) => ({
    hash: hash("sha256", expression),
    place,
  }));
}
