#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { SetupError } from "@/lib/platform/setup-error";
import { addClientCommands, addPasteAction, failUsage, UsageFailure } from "./client/commands";

// Before anything loads React or Next, which choose their build by it. The user's programs must not inherit it.
if (!["edit", "run"].includes(process.argv[2] ?? ""))
  Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });

const packageFolder = fileURLToPath(new URL("..", import.meta.url));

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

const admin = program
  .command("admin")
  .description("manage members and moderate; run it in the server's folder, with its settings")
  .option("--json", "print the admin API's answers, one JSON object a line");
// Its commands show --json, but not the program's own options, which are those of a paste.
admin.configureHelp({
  showGlobalOptions: true,
  visibleGlobalOptions: (command) => (command === admin ? [] : [...admin.options]),
});
// These load parts of the server, which a paste must not wait for.
if (process.argv.includes("admin"))
  (await import("./admin/commands")).addAdminCommands(admin, packageFolder);

program
  .command("backup <file>")
  .description("write the whole site to one archive; it may be running")
  .action(async (file: string) => (await import("./backup")).backUpTo(file, packageFolder));

program
  .command("restore <file>")
  .description("fill an empty, stopped site from an archive")
  .option("--move", "for a move to other storage: keep burn pastes, sessions and one-time links")
  .action(async (file: string, { move = false }: { move?: boolean }) =>
    (await import("./restore")).restoreFrom(file, move, packageFolder),
  );

addPasteAction(program.commandsGroup("Commands:"));

/** What a command that has failed says before the reason. */
const OUTCOMES: Record<string, string> = {
  admin: "",
  backup: "No backup was made.\n",
  restore: "Nothing was restored.\n",
};

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageFailure) await failUsage(error);
  if (!(error instanceof SetupError)) throw error;
  const outcome = OUTCOMES[program.args[0] ?? ""] ?? "Offcut cannot start.\n";
  program.error(outcome + error.message);
}
