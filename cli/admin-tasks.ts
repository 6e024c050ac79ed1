import { text } from "node:stream/consumers";
import type { z } from "zod";
import {
  invitedSchema,
  newUserSchema,
  resetLinkSchema,
  userSchema,
  usersSchema,
} from "@/lib/http/admin/user-json";
import { cleanLabel } from "@/lib/pastes/names";
import { SetupError } from "@/lib/platform/setup-error";
import { type AskSite, reachSite } from "./reach-site";

type Call = [method: string, path: string, body?: object];

async function call<Answer>(
  ask: AskSite,
  schema: z.ZodType<Answer>,
  [method, path, body]: Call,
): Promise<Answer> {
  const response = await ask(path, { method, body: JSON.stringify(body) });
  const answer: unknown = await response.json();
  if (!response.ok) throw new SetupError(cleanLabel((answer as { detail: string }).detail) ?? "");
  return schema.parse(answer);
}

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

/** What each `offcut admin` command asks of the admin API, and what it prints. */
export class AdminTasks {
  constructor(
    private readonly packageFolder: string,
    private readonly format: "text" | "json",
  ) {}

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

  private callOnce<Answer>(schema: z.ZodType<Answer>, ...request: Call): Promise<Answer> {
    return reachSite(this.packageFolder, (ask) => call(ask, schema, request));
  }

  private print(answer: object, line: string): void {
    console.log(cleanLabel(this.format === "json" ? JSON.stringify(answer) : line));
  }
}
