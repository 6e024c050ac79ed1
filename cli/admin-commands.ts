import type { Command } from "commander";
import { SetupError } from "@/lib/platform/setup-error";
import type { Format } from "./admin-client";
import { addCaseCommands } from "./case-commands";
import { addMemberCommands } from "./member-commands";
import { addModerationCommands } from "./moderation-commands";
import { addRestrictionCommands } from "./restriction-commands";
import { addStorageCommands } from "./storage-commands";

export type Run<Tasks> = (task: (tasks: Tasks) => Promise<void>) => Promise<void>;

/** Declares `offcut admin`. The code that does the work is loaded only to do it. */
export function addAdminCommands(program: Command, packageFolder: string): void {
  const admin = program
    .command("admin")
    .description("manage members and moderate; run it in the server's folder, with its settings")
    .option("--json", "print the admin API's answers, one JSON object a line")
    .configureHelp({ showGlobalOptions: true });

  const runWith =
    <Tasks>(load: () => Promise<new (folder: string, format: Format) => Tasks>): Run<Tasks> =>
    async (task) => {
      try {
        await task(new (await load())(packageFolder, admin.opts().json ? "json" : "text"));
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        admin.error(error.message);
      }
    };

  addMemberCommands(
    admin,
    runWith(async () => (await import("./member-tasks")).MemberTasks),
  );
  addModerationCommands(
    admin,
    runWith(async () => (await import("./moderation-tasks")).ModerationTasks),
  );
  addCaseCommands(
    admin,
    runWith(async () => (await import("./case-tasks")).CaseTasks),
  );
  addRestrictionCommands(
    admin,
    runWith(async () => (await import("./restriction-tasks")).RestrictionTasks),
  );
  addStorageCommands(
    admin,
    runWith(async () => (await import("./storage-tasks")).StorageTasks),
  );
}
