import { createInterface } from "node:readline/promises";
import { text } from "node:stream/consumers";
import { secretKeySchema } from "@/lib/platform/settings";
import { SetupError } from "@/lib/platform/setup-error";
import { changedKeySchema, checkedSchema, straysSchema } from "@/lib/web/admin/storage-json";
import { AdminClient } from "./admin-client";
import { requireSite } from "./existing-site";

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
  if (!process.stdin.isTTY) return (await text(process.stdin)).replace(/\r?\n$/, "");
  const key = await askUnseen("New key: ");
  if (key !== (await askUnseen("Once more: "))) throw new SetupError("The two keys differ.");
  return key;
}

/** A key with white space would not come back the same from a file or a .env line. */
const newKeySchema = secretKeySchema.regex(/^\S*$/, "must have no spaces or line breaks");

export class StorageTasks extends AdminClient {
  async changeKey(): Promise<void> {
    requireSite();
    const { data: key, error } = newKeySchema.safeParse(await readNewKey());
    if (error) throw new SetupError(`The new key ${error.issues[0]?.message}.`);
    const changed = await this.callOnce(changedKeySchema, "PUT", "/secret-key", { key });
    this.print(
      changed,
      changed.old_key_file
        ? `The file secret-key has the new key. Earlier archives need the old one, now in ${changed.old_key_file}.`
        : "Changed. Set SECRET_KEY to the new key before any server next starts. Earlier archives need the old one.",
    );
  }

  /** Standard output has the keys alone, for scripts. */
  async check(): Promise<void> {
    requireSite();
    const { pastes, damaged } = await this.callOnce(checkedSchema, "GET", "/check");
    for (const paste of damaged) {
      this.print(paste, paste.key);
      for (const { revision, object, state } of paste.faults)
        console.error(`  In revision ${revision}, the object ${object} is ${state}.`);
    }
    console.error(`Pastes checked: ${pastes}. Damaged: ${damaged.length}.`);
    if (damaged.length > 0) process.exitCode = 1;
  }

  async strayObjects(remove: boolean): Promise<void> {
    requireSite();
    const strays = await this.callOnce(straysSchema, remove ? "DELETE" : "GET", "/stray-objects");
    const outcome = remove ? "Removed." : "Nothing was removed; --remove does that.";
    this.print(strays, `Objects that belong to no paste: ${strays.stray_objects}. ${outcome}`);
  }
}
