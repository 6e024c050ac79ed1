import type { Paste } from "@/lib/generated/prisma/client";
import type { Busy, InFlight } from "@/lib/limits/in-flight";
import { isEncrypted } from "@/lib/pastes/encrypted";
import { isAnyKey, isLinkKey } from "@/lib/pastes/key";
import { findUnexpired, NOT_FOUND } from "@/lib/pastes/look-up";
import { cleanLabel } from "@/lib/pastes/names";
import { protectionOfRow } from "@/lib/pastes/protection";
import { DAMAGED, type Invalid, invalid } from "@/lib/pastes/refusal";
import type { PasteRow } from "@/lib/pastes/rows";
import { isDamaged, salvageFiles } from "@/lib/pastes/sealed-text";
import { totalSize } from "@/lib/pastes/total-size";
import { platform } from "@/lib/platform/platform";
import { lastEntryOn } from "./audit";
import { block } from "./blocklist";
import { BREAKS_RULES } from "./deletions";
import { type Held, withPasteLocked } from "./hiding";
import { scanThread } from "./scanners/scan-thread";
import { isShared } from "./shared";
import { concludeScans } from "./verdicts";

// What a moderator can do to one paste. `by` is who they are, for the audit log.

export type ModerationRefusal = { refused: "not_found" | "burned" };

type DecisionRefusal =
  | ModerationRefusal
  | { refused: "conflict"; revision: number }
  | { refused: "case_changed" };

export const NO_OPEN_CASE = { refused: "no_open_case" } as const;

/** A decision holds only for the revision and the log that the moderator saw, where those are given. */
type Decision = { reason?: string; revision?: number; lastEntry?: string };

type Outcome = Promise<DecisionRefusal | undefined>;

/** To a moderator, a private paste or a team's does not exist. */
export async function findShared(key: string): Promise<PasteRow | ModerationRefusal> {
  const row = isAnyKey(key) ? await findUnexpired(key) : undefined;
  if (!row || !isShared(row)) return NOT_FOUND;
  return row.state === "burned" ? { refused: "burned" } : row;
}

/** Its key alone, which is all that a moderator is told, does not let a person read it freely. */
export const isConfidential = (paste: Paste): boolean =>
  protectionOfRow(paste).gated || isEncrypted(paste);

/** The one rule for whether a moderator may learn anything of a paste's words. */
export async function mayRead(row: PasteRow): Promise<boolean> {
  if (!isConfidential(row)) return true;
  return (await platform().db.case.count({ where: { pasteKey: row.key } })) > 0;
}

async function changeSince(
  { revision, lastEntry }: Decision,
  { paste, transaction }: Held,
): Promise<DecisionRefusal | undefined> {
  if (revision !== undefined && revision !== paste.revision)
    return { refused: "conflict", revision: paste.revision };
  if (lastEntry !== undefined && lastEntry !== (await lastEntryOn(paste.key, transaction)))
    return { refused: "case_changed" };
  return undefined;
}

async function decide(
  key: string,
  decision: Decision,
  act: (held: Held) => Promise<void>,
  cannotWait: (held: Held) => boolean = () => false,
): Promise<PasteRow | DecisionRefusal> {
  const row = await findShared(key);
  if ("refused" in row) return row;
  const outcome = await withPasteLocked(key, async (held): Promise<PasteRow | DecisionRefusal> => {
    if (!isShared(held.paste)) return NOT_FOUND;
    const changed = !cannotWait(held) && (await changeSince(decision, held));
    if (changed) return changed;
    await act(held);
    return row;
  });
  return outcome ?? NOT_FOUND;
}

const refusalIn = (outcome: PasteRow | DecisionRefusal): DecisionRefusal | undefined =>
  "refused" in outcome ? outcome : undefined;

/** For a ban, which reaches beyond one paste and so is not made under its lock. */
export const checkFresh = (key: string, decision: Decision): Outcome =>
  decide(key, decision, async () => {}).then(refusalIn);

/** Without a new reason, a hidden paste keeps the one that it has. */
const reasonFor = ({ hiddenReason }: Paste, { reason }: Decision): string =>
  cleanLabel(reason) ?? hiddenReason ?? BREAKS_RULES;

async function closeCase({ paste, transaction }: Held): Promise<boolean> {
  const { count } = await transaction.case.deleteMany({ where: { pasteKey: paste.key } });
  return count > 0;
}

async function hideForGood(held: Held, by: string, decision: Decision): Promise<void> {
  const { paste, hide } = held;
  const reason = reasonFor(paste, decision);
  const wasWaiting = await closeCase(held);
  const isRepeat = !wasWaiting && paste.hiddenBy === "moderator" && reason === paste.hiddenReason;
  if (!isRepeat) await hide("moderator", reason, by);
}

/** Hides the paste, or keeps it hidden, and closes its case. */
export const takeDown = (key: string, by: string, decision: Decision = {}): Outcome =>
  decide(key, decision, (held) => hideForGood(held, by, decision)).then(refusalIn);

/** Readers can see it, and no moderator has cleared it. */
const isAtLarge = ({ paste, cleared }: Held): boolean => paste.state === "live" && !cleared;

/**
 * For a paste that the moderator found visible. Hiding can be undone, so edits and reports do not
 * make this stale, or an author who kept sending them could hold it off for ever.
 */
export const hideAtOnce = (key: string, by: string, decision: Decision = {}): Outcome =>
  decide(key, decision, (held) => hideForGood(held, by, decision), isAtLarge).then(refusalIn);

/** Clears the paste, hidden or not. What was said against it then counts no more, and stays in the log. */
export async function restore(key: string, by: string, decision: Decision = {}): Outcome {
  const outcome = await decide(key, decision, async (held) => {
    const { paste, transaction, cleared, unhide } = held;
    const wasWaiting = await closeCase(held);
    if (!wasWaiting && cleared && paste.state === "live") return;
    const where = { pasteKey: key };
    await unhide(by, cleanLabel(decision.reason));
    await transaction.revision.updateMany({
      where: { ...where, number: paste.revision },
      data: { clearedAt: new Date() },
    });
    await transaction.report.deleteMany({ where });
    // A link is scanned again, and what was excused must then be told from what is new.
    await transaction.finding.deleteMany({
      where: { ...where, ...(isLinkKey(key) && { revision: { not: paste.revision } }) },
    });
  });
  if ("refused" in outcome) return outcome;
  await concludeScans([outcome]);
  return undefined;
}

export const destroy = (key: string, by: string, decision: Decision = {}): Outcome =>
  decide(key, decision, ({ paste, remove }) => remove(by, reasonFor(paste, decision))).then(
    refusalIn,
  );

const CANNOT_BLOCK = invalid(
  "An encrypted paste's text cannot be blocked: the site could not recognise an encrypted copy. Nothing was done. Hide or delete it instead.",
);

/** Hides the paste, and any later one with the same text. */
export async function blockText(
  key: string,
  by: string,
  decision: Decision = {},
  request?: InFlight,
): Promise<DecisionRefusal | Busy | Invalid | typeof DAMAGED | typeof NO_OPEN_CASE | undefined> {
  const row = await findShared(key);
  if ("refused" in row) return row;
  if (isEncrypted(row)) return CANNOT_BLOCK;
  // The blocklist shows the hash, from which a short secret can be guessed.
  if (!(await mayRead(row))) return NO_OPEN_CASE;
  const busy = await request?.hold(totalSize(row.files));
  if (busy) return busy;
  const files = await salvageFiles(row, row.files);
  if (files.some(isDamaged)) return DAMAGED;
  const hashes = await scanThread().run({ name: "hash-text", files });

  const hashed = { ...decision, revision: decision.revision ?? row.revision };
  const outcome = await decide(key, hashed, async (held) => {
    await hideForGood(held, by, decision);
    await held.record(by, "block text", { reason: reasonFor(held.paste, decision) });
  });
  if ("refused" in outcome) return outcome;
  const label = cleanLabel(decision.reason) ?? `The text of ${key}`;
  for (const value of hashes) await block({ kind: "hash", value, label }, by);
  return undefined;
}
