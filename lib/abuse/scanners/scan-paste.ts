import { mayShowPictures } from "@/lib/text/notebook";
import { findSecrets } from "@/lib/text/secrets/find-secrets";
import { type Secret, secretsInLabels } from "@/lib/text/secrets/secret";
import { findBlocked, isBlockedFile, type CompiledBlocklist } from "./blocklist";
import { findCredentialList } from "./credentials/credential-lists";
import { findTokenList } from "./credentials/token-lists";
import type { Finding, ScannedFile } from "./finding";
import { findLinkSpam } from "./link-spam";
import { findMalware } from "./malware";
import { findPersonalData } from "./personal-data";
import { type Reading, readingsOf } from "./readings";
import { gravest, linesAt, type Sighting } from "./sighting";
import { type HashedFile, joinFiles } from "./text-hash";

export type ScannedPaste = { title: string | null; files: ScannedFile[] };
export type ScanResult = { findings: Finding[]; secrets: Secret[]; hasPictures: boolean };

const MOST_SECRETS = 20;

const BLOCKED_TEXT: Sighting = { verdict: "hide", what: "a blocked text", offsets: [] };

const REASONS = {
  credentials: "It looks like a list of passwords or access tokens.",
  "personal-data": "It looks like a list of people's card, bank or identity numbers.",
  malware: "It looks like malware.",
  "link-spam": "It looks like link spam.",
  blocklist: "It holds something that this site does not allow.",
};

/** None if nothing was seen. */
function findingsOf(
  scanner: keyof typeof REASONS,
  place: string,
  text: string,
  seen: Sighting | undefined,
): Finding[] {
  if (!seen) return [];
  const lines = seen.offsets.length > 0 ? `, ${linesAt(text, seen.offsets)}` : "";
  const evidence = `${place}${lines}: ${seen.what}`;
  return [{ scanner, verdict: seen.verdict, reason: REASONS[scanner], evidence }];
}

const blockedIn = ({ index, text }: Reading, list: CompiledBlocklist): Finding[] =>
  findingsOf("blocklist", `File ${index + 1}`, text, findBlocked(text, list));

/** A caller that has decoded the files anyway passes what it found `inTexts`. */
export function blocklistFindings(
  { title, files }: ScannedPaste,
  list: CompiledBlocklist,
  inTexts = Array.from(readingsOf(files), (reading) => blockedIn(reading, list)).flat(),
): Finding[] {
  const inLabel = (place: string, label: string | null): Finding[] => {
    const seen = findBlocked(label ?? "", list);
    return findingsOf("blocklist", place, "", seen && { ...seen, offsets: [] });
  };
  const asWhole = (place: string, file: HashedFile): Finding[] =>
    isBlockedFile(file, list) ? findingsOf("blocklist", place, "", BLOCKED_TEXT) : [];
  return [
    ...inLabel("Title", title),
    ...inTexts,
    ...files.flatMap((file, index) => [
      ...inLabel(`Name of file ${index + 1}`, file.name),
      ...asWhole(`File ${index + 1}`, file),
    ]),
    ...(files.length > 1 ? asWhole("All files", joinFiles(files)) : []),
  ];
}

/** Runs every built-in scanner on the calling thread. The server calls `scanBuiltIn` instead. */
export function scanPaste(paste: ScannedPaste, blocklist: CompiledBlocklist): ScanResult {
  const findings: Finding[] = [];
  const secrets = secretsInLabels(paste).slice(0, MOST_SECRETS);
  let hasPictures = false;
  const blocked: Finding[] = [];
  for (const { index, text } of readingsOf(paste.files)) {
    blocked.push(...blockedIn({ index, text }, blocklist));
    const place = `File ${index + 1}`;
    hasPictures ||= mayShowPictures(text);
    const tokens = findSecrets(text);
    const kept = tokens.slice(0, MOST_SECRETS - secrets.length);
    secrets.push(...kept.map(({ kind, line }) => ({ kind, file: index, line })));

    const credentials = gravest([findCredentialList(text), findTokenList(text, tokens)]);
    findings.push(
      ...findingsOf("credentials", place, text, credentials),
      ...findingsOf("personal-data", place, text, findPersonalData(text)),
      ...findingsOf("malware", place, text, findMalware(text)),
      ...findingsOf("link-spam", place, text, findLinkSpam(text)),
    );
  }
  findings.push(...blocklistFindings(paste, blocklist, blocked));
  return { findings, secrets, hasPictures };
}
