import type { Command } from "commander";
import type { Run } from "./admin-commands";
import type { ModerationTasks } from "./moderation-tasks";

export function addModerationCommands(admin: Command, run: Run<ModerationTasks>): void {
  admin
    .command("queue")
    .description("list the pastes and short links that wait for a moderator")
    .action(() => run((tasks) => tasks.queue()));
  admin
    .command("takedown <link> [reason]")
    .description("hide a paste or a short link; its author is shown the reason")
    .action((link: string, reason?: string) => run((tasks) => tasks.takeDown(link, reason)));
  admin
    .command("restore <link>")
    .description("show a paste or a short link again, and take it out of the queue")
    .action((link: string) => run((tasks) => tasks.restore(link)));
  admin
    .command("pause")
    .description("refuse new pastes from guests; members go on")
    .action(() => run((tasks) => tasks.pause(true)));
  admin
    .command("resume")
    .description("let guests paste again")
    .action(() => run((tasks) => tasks.pause(false)));
}
