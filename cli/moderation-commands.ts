import type { Command } from "commander";
import type { Run } from "./admin-commands";
import type { ModerationTasks } from "./moderation-tasks";

export function addModerationCommands(admin: Command, run: Run<ModerationTasks>): void {
  admin
    .command("queue")
    .description("list the pastes and short links that wait for a moderator")
    .action(() => run((tasks) => tasks.queue()));
  admin
    .command("pause")
    .description("refuse new pastes from guests; members go on")
    .action(() => run((tasks) => tasks.pause(true)));
  admin
    .command("resume")
    .description("let guests paste again")
    .action(() => run((tasks) => tasks.pause(false)));
}
