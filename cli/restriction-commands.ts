import { Argument, type Command } from "commander";
import type { Run } from "./admin-commands";
import type { RestrictionTasks } from "./restriction-tasks";

export function addRestrictionCommands(admin: Command, run: Run<RestrictionTasks>): void {
  const kindArgument = new Argument("<kind>").choices(["word", "domain", "hash"]);

  admin
    .command("blocklist")
    .description("list what is blocked")
    .action(() => run((tasks) => tasks.blocklist()));
  admin
    .command("block")
    .description("add to the blocklist")
    .addArgument(kindArgument)
    .argument("<value>")
    .option("--label <text>", "what it is about, for the admins")
    .action((kind: string, value: string, { label }: { label?: string }) =>
      run((tasks) => tasks.block(kind, value, label)),
    );
  admin
    .command("unblock")
    .description("take off the blocklist")
    .addArgument(kindArgument)
    .argument("<value>")
    .option("--restore", "also restore what it hid, unless something else hides that", false)
    .action((kind: string, value: string, { restore }: { restore: boolean }) =>
      run((tasks) => tasks.unblock(kind, value, restore)),
    );
  admin
    .command("bans")
    .description("list the banned addresses and accounts")
    .action(() => run((tasks) => tasks.bans()));
}
