import type { z } from "zod";
import { nameOf } from "@/lib/abuse/blocked-entry";
import { blockedInWords, restoredInWords, unblockedInWords } from "@/lib/abuse/blocklist-words";
import {
  bansSchema,
  blockedSchema,
  blocklistSchema,
  type madeSchema,
  restoredSchema,
  unblockedSchema,
} from "@/lib/web/admin/restrictions-json";
import { AdminClient, call } from "./admin-client";
import { reachSite } from "./reach-site";

const lineOf = (name: string, { since, by, label }: z.infer<typeof madeSchema>): string =>
  [name, since.slice(0, 10), by, label].filter(Boolean).join("  ");

/** What the commands for the blocklist and the bans ask of the admin API, and what they print. */
export class RestrictionTasks extends AdminClient {
  async blocklist(): Promise<void> {
    const { items } = await this.callOnce(blocklistSchema, "GET", "/blocklist");
    for (const item of items) this.print(item, lineOf(`${item.kind}  ${nameOf(item)}`, item));
  }

  async bans(): Promise<void> {
    const { items, accounts } = await this.callOnce(bansSchema, "GET", "/bans");
    for (const ban of items) this.print(ban, lineOf(`address  ${ban.address_hash}`, ban));
    for (const ban of accounts) this.print(ban, lineOf(`account  ${ban.email}`, ban));
  }

  async block(kind: string, value: string, label?: string): Promise<void> {
    const entry = await this.callOnce(blockedSchema, "POST", "/blocklist", { kind, value, label });
    this.print(entry, blockedInWords(entry));
  }

  unblock(kind: string, value: string, restore: boolean): Promise<void> {
    return reachSite(this.packageFolder, async (ask) => {
      const answer = await call(ask, unblockedSchema, ["DELETE", "/blocklist", { kind, value }]);
      const { was_blocked: wasBlocked, still_blocked_by, restorable } = answer;
      const entry = { ...answer, wasBlocked, stillBlockedBy: still_blocked_by ?? undefined };
      const said = unblockedInWords(entry, restorable);
      if (!restore) {
        this.print(
          answer,
          restorable > 0 ? `${said} To restore, run this again with --restore.` : said,
        );
        return;
      }
      const { restored } = await call(ask, restoredSchema, [
        "POST",
        "/blocklist/restore",
        { kind, value },
      ]);
      this.print({ ...answer, restored }, `${said} ${restoredInWords(restored)}`);
    });
  }
}
