import { createInterface } from "node:readline/promises";
import type { Command } from "commander";
import { requireSite } from "@/cli/site-settings";
import { secretKeySchema } from "@/lib/platform/settings";
import { SetupError } from "@/lib/platform/setup-error";
import { changedKeySchema, checkedSchema, straysSchema } from "@/lib/web/admin/storage-json";
import { type AdminClient, readPipedLine } from "./admin-client";

async function askUnseen(question: string): Promise<string> {
  // With no output, nothing that is typed is shown.
  const terminal = createInterface({ input: process.stdin, terminal: true });
  terminal.on("SIGINT", () => process.kill(process.pid, "SIGINT"));
  process.stderr.write(question);
  const answer = await terminal.question("");
  terminal.close();
  process.stderr.write("\n");
  return answer;
}

async function readNewKey(): Promise<string> {
  if (process.env.NEW_SECRET_KEY) return process.env.NEW_SECRET_KEY;
  if (!process.stdin.isTTY) return readPipedLine();
  const key = await askUnseen("New key: ");
  if (key !== (await askUnseen("Once more: "))) throw new SetupError("The two keys differ.");
  return key;
}

/** A key with white space would not come back the same from a file or a .env line. */
const newKeySchema = secretKeySchema.regex(/^\S*$/, "must have no spaces or line breaks");

export function addStorageCommands(admin: Command, site: AdminClient): void {
  admin
    .command("change-key")
    .description("replace SECRET_KEY with a key from NEW_SECRET_KEY, standard input or a prompt")
    .action(async () => {
      requireSite();
      const { data: key, error } = newKeySchema.safeParse(await readNewKey());
      if (error) throw new SetupError(`The new key ${error.issues[0]?.message}.`);
      const changed = await site.callOnce(changedKeySchema, "PUT", "/secret-key", { key });
      site.print(
        changed,
        changed.old_key_file
          ? `The file secret-key has the new key. Earlier archives need the old one, now in ${changed.old_key_file}.`
          : "Changed. Set SECRET_KEY to the new key before any server next starts. Earlier archives need the old one.",
      );
    });
  admin
    .command("check")
    .description("open every paste, and print the key of each damaged one; fails if there is any")
    .action(async () => {
      requireSite();
      const { pastes, damaged } = await site.callOnce(checkedSchema, "GET", "/check");
      // Standard output has the keys alone, for scripts.
      for (const paste of damaged) {
        site.print(paste, paste.key);
        for (const { revision, object, state } of paste.faults)
          console.error(`  In revision ${revision}, the object ${object} is ${state}.`);
      }
      console.error(`Pastes checked: ${pastes}. Damaged: ${damaged.length}.`);
      if (damaged.length > 0) process.exitCode = 1;
    });
  admin
    .command("stray-objects")
    .description("count the stored objects, a day old or more, that belong to no paste")
    .option("--remove", "remove them; never do this with an old copy of the database")
    .action(async ({ remove }: { remove?: true }) => {
      requireSite();
      const strays = await site.callOnce(straysSchema, remove ? "DELETE" : "GET", "/stray-objects");
      const outcome = remove ? "Removed." : "Nothing was removed; --remove does that.";
      site.print(strays, `Objects that belong to no paste: ${strays.stray_objects}. ${outcome}`);
    });
}
