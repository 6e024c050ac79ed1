import { Argument, type Command, Option } from "commander";
import { PLANS } from "@/lib/accounts/member";
import type { Run } from "./admin-commands";
import type { MemberTasks } from "./member-tasks";

export function addMemberCommands(admin: Command, run: Run<MemberTasks>): void {
  const planOption = new Option("--plan <plan>").choices(PLANS).default("free");
  type PlanOption = { plan: string };

  admin
    .command("users [search]")
    .description("list members, or those whose address holds the search text")
    .action((search?: string) => run((tasks) => tasks.list(search)));
  admin
    .command("invite <email>")
    .description("add a member, who chooses a password through a link")
    .addOption(planOption)
    .action((email: string, { plan }: PlanOption) => run((tasks) => tasks.invite(email, plan)));
  admin
    .command("add <email>")
    .description("add a member with the password on standard input, and print their API token")
    .addOption(planOption)
    .action((email: string, { plan }: PlanOption) => run((tasks) => tasks.add(email, plan)));
  admin
    .command("plan <email>")
    .description("set a member's plan")
    .addArgument(new Argument("<plan>").choices(PLANS))
    .action((email: string, plan: string) => run((tasks) => tasks.change(email, { plan })));
  admin
    .command("disable <email>")
    .description("sign a member out, and stop their tokens; their pastes stay")
    .action((email: string) => run((tasks) => tasks.change(email, { disabled: true })));
  admin
    .command("enable <email>")
    .description("let a disabled member back in")
    .action((email: string) => run((tasks) => tasks.change(email, { disabled: false })));
  admin
    .command("reset-link <email>")
    .description(
      "print a link with which a member chooses a new password, which ends their API tokens",
    )
    .action((email: string) => run((tasks) => tasks.resetLink(email)));
}
