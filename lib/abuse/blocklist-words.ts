import { type BlockedEntry, nameOf } from "./blocked-entry";
import type { Unblocked } from "./blocklist";

// The admin's page and the command say the same.

const pastes = (count: number): string =>
  count === 1 ? "1 paste or link" : `${count.toLocaleString("en")} pastes or links`;

export const blockedInWords = (entry: BlockedEntry): string =>
  `Blocked ${nameOf(entry)}${entry.kind === "domain" ? ", with all its pages and subdomains" : ""}.`;

export function unblockedInWords(entry: Unblocked, restorable: number): string {
  const { wasBlocked, stillBlockedBy } = entry;
  return [
    wasBlocked ? `Unblocked ${nameOf(entry)}.` : `${nameOf(entry)} is not on the blocklist.`,
    stillBlockedBy && `The entry ${nameOf(stillBlockedBy)} still blocks it.`,
    restorable > 0 && `It hid ${pastes(restorable)} that nothing else hides.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export const restoredInWords = (count: number): string => `Restored ${pastes(count)}.`;
