import { Argument, type Command, Option } from "commander";
import type { z } from "zod";
import { localDate } from "@/cli/local-time";
import { siteSettings } from "@/cli/site-settings";
import { PLANS } from "@/lib/accounts/member";
import { SetupError } from "@/lib/platform/setup-error";
import {
  invitedSchema,
  newUserSchema,
  resetLinkSchema,
  userSchema,
  usersSchema,
} from "@/lib/web/admin/user-json";
import { type AdminClient, listAll, readPipedLine } from "./admin-client";

const userPath = (email: string): string => `/users/${encodeURIComponent(email)}`;

function userLine(user: z.infer<typeof userSchema>): string {
  const { created_at, plan, disabled, email, email_vouched } = user;
  const address = email_vouched ? email : `${email}  (not proven)`;
  return `${localDate(created_at)}  ${plan.padEnd(5)}  ${disabled ? "disabled" : "active  "}  ${address}`;
}

async function readPassword(): Promise<string | undefined> {
  if (siteSettings().PASSWORDS === "off") {
    console.error("This site has no passwords, so the account gets none.");
    return undefined;
  }
  if (!process.stdin.isTTY) return readPipedLine();
  throw new SetupError("Pipe the password in, or use `offcut admin invite` to let them choose it.");
}

export function addMemberCommands(admin: Command, site: AdminClient): void {
  const planOption = new Option("--plan <plan>", "by default that of DEFAULT_PLAN").choices(PLANS);

  async function change(email: string, standing: object): Promise<void> {
    const user = await site.callOnce(userSchema, "PATCH", userPath(email), standing);
    site.print(user, userLine(user));
  }

  admin
    .command("users [search]")
    .description("list members, or those whose address holds the search text")
    .action((search: string = "") =>
      site.reach(async (ask) => {
        const users = listAll(ask, usersSchema, `/users?q=${encodeURIComponent(search)}`);
        for await (const user of users) site.print(user, userLine(user));
      }),
    );
  admin
    .command("invite <email>")
    .description("add a member, who chooses a password or signs in through a provider")
    .addOption(planOption)
    .action(async (email: string, { plan }: { plan?: string }) => {
      const invited = await site.callOnce(invitedSchema, "POST", "/invitations", { email, plan });
      site.print(invited, invited.link ?? `The invitation was mailed to ${invited.email}.`);
    });
  admin
    .command("add <email>")
    .description("add a member with the password on standard input, and print their API token")
    .addOption(planOption)
    .action(async (email: string, { plan }: { plan?: string }) => {
      const password = await readPassword();
      const user = await site.callOnce(newUserSchema, "POST", "/users", { email, plan, password });
      site.print(user, user.api_token);
    });
  admin
    .command("plan <email>")
    .description("set a member's plan")
    .addArgument(new Argument("<plan>").choices(PLANS))
    .action((email: string, plan: string) => change(email, { plan }));
  admin
    .command("disable <email>")
    .description("sign a member out, and stop their tokens; their pastes stay")
    .action((email: string) => change(email, { disabled: true }));
  admin
    .command("enable <email>")
    .description("let a disabled member back in")
    .action((email: string) => change(email, { disabled: false }));
  admin
    .command("reset-link <email>")
    .description("print a link that lets a member back in, and ends their API tokens")
    .action(async (email: string) => {
      const made = await site.callOnce(resetLinkSchema, "POST", `${userPath(email)}/reset-link`);
      site.print(made, made.link);
    });
}
