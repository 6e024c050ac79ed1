import { isIPv4 } from "node:net";
import { domainToASCII, domainToUnicode } from "node:url";
import { getDomain } from "tldts";
import { z } from "zod";
import { cleanLabel } from "@/lib/pastes/names";
import { LONGEST_LABEL } from "./lengths";
import { compileBlocklist, findBlocked } from "./scanners/blocklist";
import type { Blocklist } from "./scanners/finding";

// What an admin types, and what that means. An entry's `value` is always in its one stored form.

export const KINDS = ["word", "domain", "hash"] as const;

export type BlockedEntry = { kind: (typeof KINDS)[number]; value: string };

/** These come along, unseen, when text is copied from a page. */
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g;

/** Reports of abuse write `hxxp://example[.]com`, so that nobody follows the link. */
const refanged = (link: string): string => link.replace(/[[(]([.:]|:\/\/)[\])]/g, "$1");

function domainIn(typed: string): string {
  const link = refanged(typed).replace(/^["'`<([“‘]+|["'`>)\]”’,;!]+$/g, "");
  const written = link.replace(/^(?:[a-z][a-z\d+.-]*:)?\/\/(?:[^/?#]*@)?/i, "").split(/[/\\?#]/)[0];
  const ascii = domainToASCII(written?.replace(/^[*.@]+|:\d*$/g, "") ?? "");
  const host = ascii.replace(/^\.+|["'`)\],;!.]+$/g, "");
  // Without its www, a name such as www.gov.uk would stand for thousands of other sites.
  const site = host.replace(/^www\d?\./, "");
  return site !== host && getDomain(site, { allowPrivateDomains: true }) ? site : host;
}

const STORED_FORM: Record<BlockedEntry["kind"], (typed: string) => string> = {
  word: (typed) => typed.toLowerCase().replace(/\s+/g, " "),
  domain: domainIn,
  // As sha256sum prints it, or a registry.
  hash: (typed) => typed.toLowerCase().replace(/^sha-?256: ?|(?<=^\S{64}) .*/g, ""),
};

export const blocklistOf = (entries: BlockedEntry[], version = ""): Blocklist => {
  const valuesOf = (wanted: string): string[] =>
    entries.filter(({ kind }) => kind === wanted).map(({ value }) => value);
  return {
    version,
    words: valuesOf("word"),
    domains: valuesOf("domain"),
    hashes: valuesOf("hash"),
  };
};

export const isFoundIn = (text: string, entry: BlockedEntry): boolean =>
  findBlocked(text, compileBlocklist(blocklistOf([entry]))) !== undefined;

/** Why the entry would not block what it seems to, as the end of a sentence about it. */
export function faultOf(entry: BlockedEntry): string | undefined {
  const { kind, value } = entry;
  if (kind === "hash")
    return /^[\da-f]{64}$/.test(value) ? undefined : "must be a SHA-256 in hexadecimal";
  if (kind === "word") {
    if (value.length < 2) return "must have 2 characters or more";
    return /^\*[^*]+\*?$|^[^*]+\*$/.test(value)
      ? "must be whole words, since * is no wildcard here"
      : undefined;
  }
  if (value.includes("@"))
    return "must be a domain. To block one e-mail address, add it as a word or phrase";
  const isHost = isIPv4(value) || /^(?:[\w-]+\.)+[a-z][a-z\d-]+$/.test(value);
  return isHost && isFoundIn(value, entry)
    ? undefined
    : "must be a domain such as example.com, and only one";
}

/** What cannot be understood is left as it is, so that it can be named and removed. */
export function normalizeEntry({ kind, value }: BlockedEntry): BlockedEntry {
  const typed = cleanLabel(value.replace(INVISIBLE, "")) ?? "";
  const entry = { kind, value: STORED_FORM[kind](typed) };
  const areSeveral = kind === "domain" && /\s/.test(typed);
  return areSeveral || faultOf(entry) ? { kind, value: typed.toLowerCase() } : entry;
}

/** An international domain is given in both of its spellings. */
export function nameOf({ kind, value }: BlockedEntry): string {
  const spelled = kind === "domain" && domainToUnicode(value);
  return spelled && spelled !== value ? `${spelled} (${value})` : value;
}

export const entryFields = z.strictObject({
  kind: z.enum(KINDS),
  value: z.string().max(2000).describe("A domain may be given as any link to it"),
});

export const newEntryFields = entryFields
  .extend({
    label: z.string().max(LONGEST_LABEL).optional().describe("What it is about, for the admins"),
  })
  .superRefine((given, context) => {
    const entry = normalizeEntry(given);
    const message = entry.value.length > 300 ? "must have at most 300 characters" : faultOf(entry);
    if (message) context.addIssue({ code: "custom", path: ["value"], message });
  });
