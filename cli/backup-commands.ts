import type { Command } from "commander";
import { SetupError } from "@/lib/platform/setup-error";

type MoveOption = { move?: true };

export function addBackupCommands(program: Command, packageFolder: string): void {
  const failing =
    (outcome: string) =>
    (error: unknown): never => {
      if (!(error instanceof SetupError)) throw error;
      return program.error(`${outcome}\n${error.message}`);
    };

  program
    .command("backup <file>")
    .description("write the whole site to one archive; it may be running")
    .action(async (file: string) => {
      const { backUpTo } = await import("./backup");
      await backUpTo(file, packageFolder).catch(failing("No backup was made."));
    });
  program
    .command("restore <file>")
    .description("fill an empty, stopped site from an archive")
    .option("--move", "for a move to other storage: keep burn pastes, sessions and one-time links")
    .action(async (file: string, { move }: MoveOption) => {
      const { restoreFrom } = await import("./restore");
      await restoreFrom(file, move ?? false, packageFolder).catch(failing("Nothing was restored."));
    });
}
