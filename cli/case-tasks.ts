import { z } from "zod";
import { resourceOf } from "@/lib/pastes/key";
import { keyInLink } from "@/lib/pastes/key-in-link";
import { SetupError } from "@/lib/platform/setup-error";
import { auditSchema, caseSchema, type entrySchema } from "@/lib/web/admin/moderation-json";
import { accepted, AdminClient, call } from "./admin-client";
import { type AskSite, reachSite } from "./reach-site";

const MEASURES = {
  takedown: { method: "POST", path: "/takedown", done: "Hidden." },
  restore: { method: "POST", path: "/restore", done: "Cleared: readers can see it." },
  delete: { method: "DELETE", path: "", done: "Deleted." },
};

export type Measure = keyof typeof MEASURES;

export type Seen = { revision: number; last_entry: string };

type Entry = z.infer<typeof entrySchema>;

function keyIn(link: string): string {
  const key = keyInLink(link);
  if (!key) throw new SetupError("That is neither a paste's link nor its key, nor a short link.");
  return key;
}

async function storyOf(ask: AskSite, key: string): Promise<Entry[]> {
  const story: Entry[] = [];
  for (let cursor: string | null = ""; cursor !== null;) {
    const path: string = `/audit?paste_id=${key}&limit=200&cursor=${cursor}`;
    const page = await call(ask, auditSchema, ["GET", path]);
    story.push(...page.items);
    cursor = page.next_cursor;
  }
  return story.reverse().sort((a, b) => a.at.localeCompare(b.at));
}

const entryLine = ({ at, by, action, reason, message }: Entry): string =>
  [at, by, action, reason, message && `"${message}"`].filter(Boolean).join("  ");

function standingLine(file: z.infer<typeof caseSchema>): string {
  const standing = file.hidden_by ? "Hidden" : "Shown";
  const waiting = file.waiting_since ? ", and waiting for a moderator" : "";
  return `${standing}${waiting}. To decide on just this, add: --seen ${file.revision}.${file.last_entry}`;
}

/** Reading one case, and deciding it. */
export class CaseTasks extends AdminClient {
  tell(link: string): Promise<void> {
    const key = keyIn(link);
    return reachSite(this.packageFolder, async (ask) => {
      // Asked first, so that its mark never covers more than is printed.
      const answer = await ask(resourceOf(key), { method: "GET" });
      const story = await storyOf(ask, key);
      for (const entry of story) this.print(entry, entryLine(entry));
      const isGone = [404, 410].includes(answer.status);
      if (isGone && story.length > 0) return;
      const file = caseSchema.parse(await (await accepted(answer)).json());
      this.print(file, standingLine(file));
    });
  }

  async decide(measure: Measure, link: string, decision: object): Promise<void> {
    const { method, path, done } = MEASURES[measure];
    const at = resourceOf(keyIn(link)) + path;
    this.print(await this.callOnce(z.looseObject({}), method, at, decision), done);
  }
}
