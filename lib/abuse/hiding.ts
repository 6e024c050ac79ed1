import type { Hider, Paste } from "@/lib/generated/prisma/client";
import { carryOut, recordCleanup, type Task } from "@/lib/pastes/cleanup";
import { isLinkKey, nounFor } from "@/lib/pastes/key";
import { pagePath } from "@/lib/pastes/paths";
import type { Transaction } from "@/lib/platform/database/database";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { audit } from "./audit";
import { tellOperator, tellOwner } from "./notices";

/** A paste whose row is locked, and what may be done about it until the commit. */
export type Held = {
  paste: Paste;
  transaction: Transaction;
  /** A moderator has cleared its current revision. */
  cleared: boolean;
  hide: (hider: Hider, reason: string, by?: string) => Promise<void>;
  unhide: (by: string) => Promise<void>;
  /** Puts it in the moderators' queue, where it keeps any place that it has. */
  openCase: (more?: { appeal?: string; remindAt?: Date }) => Promise<void>;
};

/** A later verdict replaces only a weaker one: a clean scan must not undo reports, or a person. */
const WEIGHT: Record<Hider, number> = { scanner: 0, reports: 1, moderator: 2 };

function hold(transaction: Transaction, paste: Paste, cleared: boolean, cleanup: Task[]): Held {
  const { key } = paste;
  const where = { key };
  const noun = nounFor(key);
  const link = `${platform().settings.APP_URL}${isLinkKey(key) ? "/links" : pagePath(key)}`;
  // Moderators never learn of a private paste, not even from the log.
  const shared = paste.visibility !== "private";
  return {
    paste,
    transaction,
    cleared,

    async hide(hiddenBy, hiddenReason, by = hiddenBy) {
      if (paste.hiddenBy && hiddenBy !== "moderator" && WEIGHT[hiddenBy] <= WEIGHT[paste.hiddenBy])
        return;
      await transaction.paste.update({
        where,
        data: { state: "hidden", hiddenBy, hiddenReason, listedAt: null },
      });
      cleanup.push(...(await recordCleanup(transaction, [key])));
      if (shared) await audit(by, "hide", key, transaction);
      if (shared && hiddenBy !== "moderator") {
        await tellOperator(transaction, {
          event: "paste.hidden",
          paste_id: key,
          text: `A ${noun} was hidden, and waits for review.`,
        });
      }
      if (paste.state === "hidden") return;
      await tellOwner(transaction, paste.ownerId, {
        subject: `One of your ${noun}s has been hidden`,
        text: `${hiddenReason}\n\nYou can still read it, and appeal, at ${link}`,
      });
    },

    async unhide(by) {
      await transaction.paste.update({
        where,
        data: { state: "live", hiddenBy: null, hiddenReason: null },
      });
      if (shared) await audit(by, "restore", key, transaction);
      if (paste.state !== "hidden" || by === "scanner") return;
      await tellOwner(transaction, paste.ownerId, {
        subject: `Your ${noun} has been restored`,
        text: `Readers can see it again, at ${link}`,
      });
    },

    async openCase(more = {}) {
      await transaction.case.upsert({
        where: { pasteKey: key },
        create: { pasteKey: key, ...more },
        update: more,
      });
    },
  };
}

/** Every change to a paste's standing goes through here. Undefined if the paste is gone or burned. */
export async function holding<T>(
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
  void carryOut(cleanup);
  nudge("notify");
  return outcome;
}
