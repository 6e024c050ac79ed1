import { cleanLabel } from "@/lib/pastes/names";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { platform } from "@/lib/platform/platform";
import { audit } from "./audit";
import { type BlockedEntry, blocklistOf, isFoundIn, KINDS, normalizeEntry } from "./blocked-entry";
import { type Made, restrict } from "./restrict";
import type { Blocklist } from "./scanners/finding";

export type ListedEntry = BlockedEntry & Made;

export type Unblocked = BlockedEntry & {
  wasBlocked: boolean;
  /** Another entry that covers it, such as its parent domain. */
  stillBlockedBy: BlockedEntry | undefined;
};

const ON_THE_LIST = { kind: { in: [...KINDS] } };

const idOf = ({ kind, value }: BlockedEntry): string => `${kind} ${value}`;

/** Oldest first. Version 0.1 stored entries nearly as typed, so several rows may mean the same. */
async function storedEntries(): Promise<(ListedEntry & { stored: string })[]> {
  const rows = await platform().db.restriction.findMany({
    where: ON_THE_LIST,
    orderBy: { createdAt: "asc" },
  });
  return rows.map((row) => ({ ...row, ...normalizeEntry(row as BlockedEntry), stored: row.value }));
}

/** Newest first. */
export async function listBlocked(): Promise<ListedEntry[]> {
  return [...new Map((await storedEntries()).map((row) => [idOf(row), row])).values()].reverse();
}

/** Holds for pastes made, edited or reported from now on. Gives the entry as it was stored. */
export async function block(
  given: BlockedEntry & { label?: string },
  by: string,
): Promise<BlockedEntry> {
  const entry = normalizeEntry(given);
  if (await restrict({ ...given, ...entry }, by))
    await audit(by, `block ${entry.kind}`, entry.value, { reason: cleanLabel(given.label) });
  return entry;
}

export async function unblock(given: BlockedEntry, by: string): Promise<Unblocked> {
  const entry = normalizeEntry(given);
  const rows = (await storedEntries()).filter((row) => idOf(row) === idOf(entry));
  const { count } = await platform().db.restriction.deleteMany({
    where: { kind: entry.kind, value: { in: rows.map(({ stored }) => stored) } },
  });
  if (count > 0)
    await audit(by, `unblock ${entry.kind}`, entry.value, { reason: rows.at(-1)?.label });
  const stillBlockedBy = (await listBlocked()).find((other) => isFoundIn(entry.value, other));
  return { ...entry, wasBlocked: count > 0, stillBlockedBy };
}

const loaded = oncePerProcess<{ blocklist?: Blocklist }>("blocklist", () => ({}));

/** Read in full only when it has changed. */
export async function currentBlocklist(): Promise<Blocklist> {
  const { _count, _max } = await platform().db.restriction.aggregate({
    where: ON_THE_LIST,
    _count: true,
    _max: { createdAt: true },
  });
  const version = `${_count} ${_max.createdAt?.getTime()}`;
  if (loaded.blocklist?.version === version) return loaded.blocklist;
  return (loaded.blocklist = blocklistOf(await listBlocked(), version));
}
