import { Argument, type Command } from "commander";
import type { z } from "zod";
import { localDate } from "@/cli/local-time";
import type { AskSite } from "@/cli/reach-site";
import { KINDS, nameOf } from "@/lib/abuse/blocked-entry";
import { blockedInWords, restoredInWords, unblockedInWords } from "@/lib/abuse/blocklist-words";
import { pauseBody } from "@/lib/web/admin/input";
import {
  bansSchema,
  blockedSchema,
  blocklistSchema,
  type madeSchema,
  restoredSchema,
  unblockedSchema,
} from "@/lib/web/admin/restrictions-json";
import { type AdminClient, call } from "./admin-client";

const lineOf = (name: string, { since, by, label }: z.infer<typeof madeSchema>): string =>
  [name, localDate(since), by, label].filter(Boolean).join("  ");

export function addRestrictionCommands(admin: Command, site: AdminClient): void {
  const kindArgument = new Argument("<kind>").choices(KINDS);

  async function pause(paused: boolean, done: string): Promise<void> {
    site.print(await site.callOnce(pauseBody, "PUT", "/guest-pause", { paused }), done);
  }

  async function unblock(ask: AskSite, given: object, restore: boolean): Promise<void> {
    const answer = await call(ask, unblockedSchema, "DELETE", "/blocklist", given);
    const { was_blocked: wasBlocked, still_blocked_by, restorable } = answer;
    const entry = { ...answer, wasBlocked, stillBlockedBy: still_blocked_by ?? undefined };
    const said = unblockedInWords(entry, restorable);
    if (!restore) {
      const offer = restorable > 0 ? " To restore, run this again with --restore." : "";
      return site.print(answer, said + offer);
    }
    const { restored } = await call(ask, restoredSchema, "POST", "/blocklist/restore", given);
    site.print({ ...answer, restored }, `${said} ${restoredInWords(restored)}`);
  }

  admin
    .command("pause")
    .description("refuse new pastes from guests; members go on")
    .action(() => pause(true, "Guests' pastes are paused."));
  admin
    .command("resume")
    .description("let guests paste again")
    .action(() => pause(false, "Guests can paste again."));
  admin
    .command("blocklist")
    .description("list what is blocked")
    .action(async () => {
      const { items } = await site.callOnce(blocklistSchema, "GET", "/blocklist");
      for (const item of items) site.print(item, lineOf(`${item.kind}  ${nameOf(item)}`, item));
    });
  admin
    .command("block")
    .description("add to the blocklist")
    .addArgument(kindArgument)
    .argument("<value>")
    .option("--label <text>", "what it is about, for the admins")
    .action(async (kind: string, value: string, { label }: { label?: string }) => {
      const given = { kind, value, label };
      const entry = await site.callOnce(blockedSchema, "POST", "/blocklist", given);
      site.print(entry, blockedInWords(entry));
    });
  admin
    .command("unblock")
    .description("take off the blocklist")
    .addArgument(kindArgument)
    .argument("<value>")
    .option("--restore", "also restore what it hid, unless something else hides that", false)
    .action((kind: string, value: string, { restore }: { restore: boolean }) =>
      site.reach((ask) => unblock(ask, { kind, value }, restore)),
    );
  admin
    .command("bans")
    .description("list the banned addresses and accounts")
    .action(async () => {
      const { items, accounts } = await site.callOnce(bansSchema, "GET", "/bans");
      for (const ban of items) site.print(ban, lineOf(`address  ${ban.address_hash}`, ban));
      for (const ban of accounts) site.print(ban, lineOf(`account  ${ban.email}`, ban));
    });
}
