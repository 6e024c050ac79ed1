import { type Command, InvalidArgumentError, Option } from "commander";
import type { Run } from "./admin-commands";
import type { CaseTasks, Measure, Seen } from "./case-tasks";

function parseSeen(mark: string): Seen {
  const [, revision, last_entry] = /^(\d+)\.(\d+)$/.exec(mark) ?? [];
  if (!last_entry) throw new InvalidArgumentError("Give the mark that `case` printed.");
  return { revision: Number(revision), last_entry };
}

export function addCaseCommands(admin: Command, run: Run<CaseTasks>): void {
  admin
    .command("case <link>")
    .description("print what was said and done about a paste or a short link")
    .action((link: string) => run((tasks) => tasks.tell(link)));

  const decision = (measure: Measure, description: string): Command =>
    admin
      .command(`${measure} <link> [reason]`)
      .description(description)
      .addOption(
        new Option("--seen <mark>", "refuse if more has happened than `case` printed").argParser(
          parseSeen,
        ),
      )
      .action((link: string, reason: string | undefined, { seen }: { seen?: Seen }) =>
        run((tasks) => tasks.decide(measure, link, { reason, ...seen })),
      );
  decision(
    "takedown",
    "hide a paste or a short link, or keep it hidden; its author is shown the reason",
  );
  decision("restore", "show a paste or a short link again, and take it out of the queue");
  decision("delete", "delete a paste or a short link for good; its author is told the reason");
}
