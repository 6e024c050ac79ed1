import type { Hider, Paste } from "@/lib/generated/prisma/client";
import { runCleanup, recordCleanup, type Task } from "@/lib/pastes/cleanup";
import { isLinkKey, nounFor } from "@/lib/pastes/key";
import { pagePath } from "@/lib/pastes/paths";
import { removeLocked } from "@/lib/pastes/remove";
import type { Transaction } from "@/lib/platform/database/database";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { audit, type AuditDetails } from "./audit";
import { tellOfDeletion } from "./deletions";
import { tellOperator, tellOwner } from "./notices";
import { isShared } from "./shared";

/** A paste whose row is locked, and what may be done about it until the commit. */
export type Held = {
  paste: Paste;
  transaction: Transaction;
  /** A moderator has cleared its current revision. */
  cleared: boolean;
  /** Adds to the paste's story in the audit log. */
  record: (by: string, action: string, said?: AuditDetails) => Promise<void>;
  hide: (hider: Hider, reason: string, by?: string) => Promise<void>;
  unhide: (by: string, reason?: string | null) => Promise<void>;
  remove: (by: string, reason: string) => Promise<void>;
  /** Puts it in the moderators' queue, where it keeps any place that it has. */
  openCase: (more?: { appeal?: string; remindAt?: Date }) => Promise<void>;
};

/** A later verdict replaces only a weaker one: a clean scan must not undo reports, or a person. */
const WEIGHT: Record<Hider, number> = { scanner: 0, reports: 1, moderator: 2 };

/** Findings go when a paste is cleared, so the log has each once, however often it is scanned. */
async function recordFindings(transaction: Transaction, { key, revision }: Paste): Promise<void> {
  await transaction.$executeRaw`
    INSERT INTO "AuditEntry" ("by", action, subject, "pasteKey", revision, reason)
    SELECT 'scanner', 'flag', ${key}, ${key}, ${revision}::int, reason FROM (
      SELECT reason || chr(10) || evidence AS reason FROM "Finding"
      WHERE "pasteKey" = ${key} AND revision = ${revision}
      EXCEPT SELECT reason FROM "AuditEntry" WHERE "pasteKey" = ${key} AND revision = ${revision}
    ) unlogged`;
}

/** Whoever has left a paste's team hears no more of it. */
async function authorToTell(
  transaction: Transaction,
  { ownerId: userId, teamId }: Paste,
): Promise<string | null> {
  if (!userId || !teamId) return userId;
  return (await transaction.teamMember.count({ where: { userId, teamId } })) > 0 ? userId : null;
}

function hold(transaction: Transaction, paste: Paste, cleared: boolean, cleanup: Task[]): Held {
  const { key, revision } = paste;
  const where = { key };
  const noun = nounFor(key);
  const link = `${platform().settings.APP_URL}${isLinkKey(key) ? "/links" : pagePath(key)}`;
  const wasHidden = paste.state === "hidden";
  const shared = isShared(paste);
  const record: Held["record"] = async (by, action, said) => {
    if (shared) await audit(by, action, key, { pasteKey: key, revision, ...said }, transaction);
  };
  return {
    paste,
    transaction,
    cleared,
    record,

    async hide(hiddenBy, hiddenReason, by = hiddenBy) {
      const byPerson = hiddenBy === "moderator";
      if (paste.hiddenBy && !byPerson && WEIGHT[hiddenBy] <= WEIGHT[paste.hiddenBy]) return;
      await transaction.paste.update({
        where,
        data: { state: "hidden", hiddenBy, hiddenReason, listedAt: null },
      });
      cleanup.push(...(await recordCleanup(transaction, [key])));
      await record(by, wasHidden && byPerson ? "keep hidden" : "hide", { reason: hiddenReason });
      if (shared && !byPerson) {
        await tellOperator(transaction, {
          event: "paste.hidden",
          paste_id: key,
          text: `A ${noun} was hidden, and waits for review.`,
        });
      }
      if (wasHidden && !byPerson) return;
      await tellOwner(transaction, await authorToTell(transaction, paste), {
        subject: wasHidden
          ? `A moderator has reviewed your ${noun}, and it stays hidden`
          : `One of your ${noun}s has been hidden`,
        text: `${hiddenReason}\n\nYou can still read it, and appeal, at ${link}`,
      });
    },

    async unhide(by, reason) {
      await transaction.paste.update({
        where,
        data: { state: "live", hiddenBy: null, hiddenReason: null },
      });
      await record(by, wasHidden ? "restore" : "leave up", { reason });
      if (!wasHidden || by === "scanner") return;
      await tellOwner(transaction, await authorToTell(transaction, paste), {
        subject: `Your ${noun} has been restored`,
        text: `${reason ? `${reason}\n\n` : ""}Readers can see it again, at ${link}`,
      });
    },

    async remove(by, reason) {
      await record(by, "delete", { reason });
      await tellOfDeletion(transaction, [paste], reason);
      cleanup.push(...(await removeLocked(transaction, [key])));
    },

    async openCase(more = {}) {
      await transaction.case.upsert({
        where: { pasteKey: key },
        create: { pasteKey: key, ...more },
        update: more,
      });
      if (shared) await recordFindings(transaction, paste);
    },
  };
}

/** Every change to a paste's standing goes through here. Undefined if the paste is gone or burned. */
export async function withPasteLocked<T>(
  key: string,
  decide: (held: Held) => Promise<T>,
): Promise<T | undefined> {
  const cleanup: Task[] = [];
  const outcome = await platform().db.$transaction(async (transaction) => {
    const [paste] = await transaction.$queryRaw<Paste[]>`
      SELECT * FROM "Paste" WHERE key = ${key} AND state <> 'burned' FOR UPDATE`;
    if (!paste) return undefined;
    const cleared = await transaction.revision.count({
      where: { pasteKey: key, number: paste.revision, clearedAt: { not: null } },
    });
    return decide(hold(transaction, paste, cleared > 0, cleanup));
  });
  void runCleanup(cleanup);
  nudge("notify");
  return outcome;
}
