import { z } from "zod";
import { type caseSchema, queueSchema } from "@/lib/web/admin/moderation-json";
import { AdminClient, type Call, call } from "./admin-client";
import { reachSite } from "./reach-site";

const PAGE_SIZE = 200;

function caseLine(item: z.infer<typeof caseSchema>): string {
  const grounds = [
    ...item.findings.map(({ scanner }) => scanner),
    item.report_count > 0 && `reports: ${item.report_count}`,
    item.appeal && "appeal",
  ];
  return `${item.paste_id}  ${item.hidden_by ? "hidden" : "shown "}  ${grounds.filter(Boolean).join(", ")}`;
}

/** What each moderator's command asks of the admin API, and what it prints. */
export class ModerationTasks extends AdminClient {
  queue(): Promise<void> {
    return reachSite(this.packageFolder, async (ask) => {
      for (let offset = 0, total = 1; offset < total; offset += PAGE_SIZE) {
        const page = await call(ask, queueSchema, [
          "GET",
          `/queue?offset=${offset}&limit=${PAGE_SIZE}`,
        ]);
        for (const item of page.items) this.print(item, caseLine(item));
        total = page.total;
      }
    });
  }

  pause(paused: boolean): Promise<void> {
    const done = paused ? "Guests' pastes are paused." : "Guests can paste again.";
    return this.order(done, "PUT", "/guest-pause", { paused });
  }

  private async order(done: string, ...request: Call): Promise<void> {
    this.print(await this.callOnce(z.looseObject({}), ...request), done);
  }
}
