import { type Command, InvalidArgumentError } from "commander";
import type { z } from "zod";
import { localTimeInFull } from "@/cli/local-time";
import type { AskSite } from "@/cli/reach-site";
import { withoutSecret } from "@/lib/encryption/link";
import { resourceOf } from "@/lib/pastes/key";
import { keyInLink } from "@/lib/pastes/key-in-link";
import { SetupError } from "@/lib/platform/setup-error";
import {
  auditSchema,
  caseSchema,
  type entrySchema,
  queueSchema,
} from "@/lib/web/admin/moderation-json";
import { LARGEST_PAGE } from "@/lib/web/api/paging";
import { accepted, type AdminClient, call, listAll, NO_BODY } from "./admin-client";

const MEASURES = {
  takedown: {
    description: "hide a paste or a short link, or keep it hidden; its author is shown the reason",
    method: "POST",
    path: "/takedown",
    done: "Hidden.",
  },
  restore: {
    description: "show a paste or a short link again, and take it out of the queue",
    method: "POST",
    path: "/restore",
    done: "Cleared: readers can see it.",
  },
  delete: {
    description: "delete a paste or a short link for good; its author is told the reason",
    method: "DELETE",
    path: "",
    done: "Deleted.",
  },
};

type Case = z.infer<typeof caseSchema>;
type Entry = z.infer<typeof entrySchema>;
type Seen = Pick<Case, "revision" | "last_entry">;

function parseSeen(mark: string): Seen {
  const [, revision, last_entry] = /^(\d+)\.(\d+)$/.exec(mark) ?? [];
  if (!last_entry) throw new InvalidArgumentError("Give the mark that `case` printed.");
  return { revision: Number(revision), last_entry };
}

function keyIn(link: string): string {
  const key = keyInLink(withoutSecret(link));
  if (!key) throw new SetupError("That is neither a paste's link nor its key, nor a short link.");
  return key;
}

function queueLine(item: Case): string {
  const grounds = [
    ...item.findings.map(({ scanner }) => scanner),
    item.report_count > 0 && `reports: ${item.report_count}`,
    item.appeal && "appeal",
    item.encrypted && (item.key_given ? "encrypted, key given" : "encrypted, no key"),
  ];
  return `${item.paste_id}  ${item.hidden_by ? "hidden" : "shown "}  ${grounds.filter(Boolean).join(", ")}`;
}

const entryLine = ({ at, by, action, reason, message }: Entry): string =>
  [localTimeInFull(at), by, action, reason, message && `"${message}"`].filter(Boolean).join("  ");

function encryptionNote({ encrypted, key_given, waiting_since }: Case): string {
  if (!encrypted) return "";
  if (!key_given) return " It is encrypted, and no key was given.";
  const when = waiting_since ? "" : " while it has an open case";
  return ` It is encrypted, and a reporter gave its key: read it at /admin/queue${when}.`;
}

function standingLine(file: Case): string {
  const standing = file.hidden_by ? "Hidden" : "Shown";
  const waiting = file.waiting_since ? ", and waiting for a moderator" : "";
  return `${standing}${waiting}.${encryptionNote(file)} To decide on just this, add: --seen ${file.revision}.${file.last_entry}`;
}

export function addCaseCommands(admin: Command, site: AdminClient): void {
  async function printQueue(ask: AskSite): Promise<void> {
    for (let offset = 0, total = 1; offset < total; offset += LARGEST_PAGE) {
      const path = `/queue?offset=${offset}&limit=${LARGEST_PAGE}`;
      const page = await call(ask, queueSchema, "GET", path);
      for (const item of page.items) site.print(item, queueLine(item));
      total = page.total;
    }
  }

  async function printCase(ask: AskSite, key: string): Promise<void> {
    // Asked first, so that its mark never covers more than is printed.
    const answer = await ask(resourceOf(key), { method: "GET" });
    const story: Entry[] = [];
    for await (const entry of listAll(ask, auditSchema, `/audit?paste_id=${key}`))
      story.push(entry);
    story.reverse().sort((a, b) => a.at.localeCompare(b.at));
    for (const entry of story) site.print(entry, entryLine(entry));
    const isGone = [404, 410].includes(answer.status);
    if (isGone && story.length > 0) return;
    const file = caseSchema.parse(await (await accepted(answer)).json());
    site.print(file, standingLine(file));
  }

  admin
    .command("queue")
    .description("list the pastes and short links that wait for a moderator")
    .action(() => site.reach(printQueue));
  admin
    .command("case <link>")
    .description("print what was said and done about a paste or a short link")
    .action((link: string) => {
      const key = keyIn(link);
      return site.reach((ask) => printCase(ask, key));
    });
  for (const [measure, { description, method, path, done }] of Object.entries(MEASURES)) {
    admin
      .command(`${measure} <link> [reason]`)
      .description(description)
      .option("--seen <mark>", "refuse if more has happened than `case` printed", parseSeen)
      .action(async (link: string, reason: string | undefined, { seen }: { seen?: Seen }) => {
        const at = resourceOf(keyIn(link)) + path;
        site.print(
          await site.callOnce(NO_BODY, method, at, {
            reason: reason && withoutSecret(reason),
            ...seen,
          }),
          done,
        );
      });
  }
}
