import { domainToASCII } from "node:url";
import type { Blocklist } from "./finding";
import { ENOUGH, type Sighting } from "./sighting";
import { type HashedFile, hashesOf } from "./text-hash";

/** Phrases as a tree of their words, so that the length of the list costs nothing. */
type Phrases = { next: Map<string, Phrases>; isComplete: boolean };

export type CompiledBlocklist = { phrases: Phrases; domains: Set<string>; hashes: Set<string> };

// In scripts that put no spaces between words, each character stands alone, as punctuation does.
const WORD = /(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}])[\p{L}\p{N}\p{M}]){1,200}|\S/gu;
const HOST = /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_.-]{2,252}/gu;

const fold = (word: string): string => word.normalize("NFKC").toLowerCase();

export function compileBlocklist({ words, domains, hashes }: Blocklist): CompiledBlocklist {
  const phrases: Phrases = { next: new Map(), isComplete: false };
  for (const phrase of words) {
    let node = phrases;
    for (const word of (phrase.match(WORD) ?? []).map(fold)) {
      const next: Phrases = node.next.get(word) ?? { next: new Map(), isComplete: false };
      node.next.set(word, next);
      node = next;
    }
    node.isComplete = true;
  }
  return {
    phrases,
    domains: new Set(domains.map((domain) => domainToASCII(domain)).filter(Boolean)),
    hashes: new Set(hashes.map((hash) => hash.toLowerCase())),
  };
}

function findPhrases(text: string, phrases: Phrases): number[] {
  const offsets: number[] = [];
  let begun: Phrases[] = [];
  if (phrases.next.size === 0) return offsets;
  for (const { 0: written, index } of text.matchAll(WORD)) {
    const word = fold(written);
    if (begun.length === 0 && !phrases.next.has(word)) continue;
    begun = [phrases, ...begun].flatMap(({ next }) => next.get(word) ?? []);
    if (begun.some(({ isComplete }) => isComplete) && offsets.push(index) === ENOUGH) break;
  }
  return offsets;
}

function isUnder(written: string, domains: Set<string>): boolean {
  const host = /^[\w.-]+$/.test(written) ? written.toLowerCase() : domainToASCII(written);
  const labels = host.split(".").filter(Boolean).slice(-10);
  return labels.some((_, start) => domains.has(labels.slice(start).join(".")));
}

function findDomains(text: string, domains: Set<string>): number[] {
  const offsets: number[] = [];
  if (domains.size === 0) return offsets;
  for (const { 0: written, index } of text.matchAll(HOST)) {
    if (!written.includes(".")) continue;
    // An underscore may be part of the name, or only stand next to it, as Markdown's emphasis does.
    const forms = written.includes("_")
      ? [written, written.replace(/^_+|(?<!_)_+\.*$/g, ""), ...written.split("_")]
      : [written];
    const isBlocked = forms.some((form) => form.includes(".") && isUnder(form, domains));
    if (isBlocked && offsets.push(index) === ENOUGH) break;
  }
  return offsets;
}

export function findBlocked(text: string, list: CompiledBlocklist): Sighting | undefined {
  const words = findPhrases(text, list.phrases);
  if (words.length > 0)
    return { verdict: "hide", what: "a blocked word or phrase", offsets: words };
  const hosts = findDomains(text, list.domains);
  return hosts.length > 0
    ? { verdict: "hide", what: "a blocked domain", offsets: hosts }
    : undefined;
}

export const isBlockedFile = (file: HashedFile, { hashes }: CompiledBlocklist): boolean =>
  hashes.size > 0 && hashesOf(file).some((hash) => hashes.has(hash));
