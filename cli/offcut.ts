#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { SetupError } from "@/lib/platform/setup-error";
import { addAdminCommands } from "./admin-commands";
import { addBackupCommands } from "./backup-commands";
import { addClientCommands, addPasteAction, failUsage, UsageFailure } from "./client/commands";

// Before anything loads React or Next, which choose their build by it. An editor must not inherit it.
if (process.argv[2] !== "edit")
  Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });

const packageFolder = fileURLToPath(new URL("..", import.meta.url));

program.name("offcut").description("Paste text, get a link.");

addClientCommands(program.commandsGroup("Commands:"));

program.commandsGroup("Running a site:");
program
  .command("serve")
  .description("run the site, with settings from the environment or a .env file")
  .option("--no-jobs", "leave the scheduled jobs to a worker or an outside cron")
  .action(async (options: { jobs: boolean }) =>
    (await import("./serve")).serve(packageFolder, options),
  );

program
  .command("worker")
  .description("run the scheduled jobs, without serving")
  .action(async () => (await import("./worker")).work(packageFolder));

addAdminCommands(program, packageFolder);
addBackupCommands(program, packageFolder);

addPasteAction(program.commandsGroup("Commands:"));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageFailure) await failUsage(error);
  if (!(error instanceof SetupError)) throw error;
  program.error(`Offcut cannot start.\n${error.message}`);
}
