import { text } from "node:stream/consumers";
import type { z } from "zod";
import { SetupError } from "@/lib/platform/setup-error";
import {
  invitedSchema,
  newUserSchema,
  resetLinkSchema,
  userSchema,
  usersSchema,
} from "@/lib/web/admin/user-json";
import { AdminClient, call } from "./admin-client";
import { reachSite } from "./reach-site";

const userPath = (email: string): string => `/users/${encodeURIComponent(email)}`;

const userLine = ({ created_at, plan, disabled, email }: z.infer<typeof userSchema>): string =>
  `${created_at.slice(0, 10)}  ${plan.padEnd(5)}  ${disabled ? "disabled" : "active  "}  ${email}`;

async function readPassword(): Promise<string> {
  if (process.stdin.isTTY) {
    throw new SetupError(
      "Pipe the password in, or use `offcut admin invite` to let them choose it.",
    );
  }
  return (await text(process.stdin)).replace(/\r?\n$/, "");
}

/** What each command about members asks of the admin API, and what it prints. */
export class MemberTasks extends AdminClient {
  list(q = ""): Promise<void> {
    return reachSite(this.packageFolder, async (ask) => {
      for (let cursor: string | null = ""; cursor !== null;) {
        const path: string = `/users?${new URLSearchParams({ q, cursor, limit: "200" }).toString()}`;
        const page = await call(ask, usersSchema, ["GET", path]);
        for (const user of page.items) this.print(user, userLine(user));
        cursor = page.next_cursor;
      }
    });
  }

  async invite(email: string, plan: string): Promise<void> {
    const invited = await this.callOnce(invitedSchema, "POST", "/invitations", { email, plan });
    this.print(invited, invited.link ?? `The invitation was mailed to ${invited.email}.`);
  }

  async add(email: string, plan: string): Promise<void> {
    const password = await readPassword();
    const user = await this.callOnce(newUserSchema, "POST", "/users", { email, plan, password });
    this.print(user, user.api_token);
  }

  async change(email: string, standing: { plan?: string; disabled?: boolean }): Promise<void> {
    const user = await this.callOnce(userSchema, "PATCH", userPath(email), standing);
    this.print(user, userLine(user));
  }

  async resetLink(email: string): Promise<void> {
    const made = await this.callOnce(resetLinkSchema, "POST", `${userPath(email)}/reset-link`);
    this.print(made, made.link);
  }
}
