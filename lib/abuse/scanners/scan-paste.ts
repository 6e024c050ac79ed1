import { findSecrets } from "@/lib/abuse/secrets/find-secrets";
import type { Secret } from "@/lib/abuse/secrets/secret";
import { textOf } from "@/lib/pastes/decode";
import { findBlocked, isBlockedFile, type CompiledBlocklist } from "./blocklist";
import { findCredentialList } from "./credentials/credential-lists";
import { findTokenList } from "./credentials/token-lists";
import type { Finding, ScannedFile } from "./finding";
import { findLinkSpam } from "./link-spam";
import { findMalware } from "./malware";
import { findPersonalData } from "./personal-data";
import { gravest, linesAt, type Sighting } from "./sighting";
import { together } from "./text-hash";

export type ScannedPaste = { title: string | null; files: ScannedFile[] };
export type ScanResult = { findings: Finding[]; secrets: Secret[] };

const MOST_SECRETS = 20;

const REASONS = {
  credentials: "It looks like a list of passwords or access tokens.",
  "personal-data": "It looks like a list of people's card, bank or identity numbers.",
  malware: "It looks like malware.",
  "link-spam": "It looks like link spam.",
  blocklist: "It holds something that this site does not allow.",
};

/** Runs every built-in scanner on the calling thread. The server calls `scanBuiltIn` instead. */
export async function scanPaste(
  { title, files }: ScannedPaste,
  blocklist: CompiledBlocklist,
): Promise<ScanResult> {
  const findings: Finding[] = [];
  const secrets: Secret[] = [];
  const report = (
    scanner: keyof typeof REASONS,
    place: string,
    text: string,
    seen: Sighting | undefined,
  ): void => {
    if (!seen) return;
    const lines = seen.offsets.length > 0 ? `, ${linesAt(text, seen.offsets)}` : "";
    const evidence = `${place}${lines}: ${seen.what}`;
    findings.push({ scanner, verdict: seen.verdict, reason: REASONS[scanner], evidence });
  };
  const checkLabel = (place: string, label: string | null): void => {
    const seen = findBlocked(label ?? "", blocklist);
    report("blocklist", place, "", seen && { ...seen, offsets: [] });
  };

  checkLabel("Title", title);
  for (const [index, file] of files.entries()) {
    const place = `File ${index + 1}`;
    const text = textOf(file);
    const tokens = await findSecrets(text);
    const kept = tokens.slice(0, MOST_SECRETS - secrets.length);
    secrets.push(...kept.map(({ kind, line }) => ({ kind, file: index, line })));

    const credentials = gravest([findCredentialList(text), findTokenList(text, tokens)]);
    report("credentials", place, text, credentials);
    report("personal-data", place, text, findPersonalData(text));
    report("malware", place, text, findMalware(text));
    report("link-spam", place, text, findLinkSpam(text));
    report("blocklist", place, text, findBlocked(text, blocklist));
    checkLabel(`Name of file ${index + 1}`, file.name);
    if (isBlockedFile(file, blocklist)) {
      report("blocklist", place, text, { verdict: "hide", what: "a blocked text", offsets: [] });
    }
  }
  if (files.length > 1 && isBlockedFile(together(files), blocklist)) {
    report("blocklist", "All files", "", { verdict: "hide", what: "a blocked text", offsets: [] });
  }
  return { findings, secrets };
}
