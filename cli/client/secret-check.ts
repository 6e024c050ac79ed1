import { isUtf8 } from "node:buffer";
import { findSecrets } from "@/lib/abuse/secrets/find-secrets";
import { Failure } from "./failure";
import type { InputFile } from "./input";
import { note } from "./output";
import { confirm } from "./prompt";

const MOST_NAMED = 5;

/** Secrets are ASCII, so only UTF-16 needs decoding: by its mark, or else by dropping its zeros. */
async function searchableText(bytes: Buffer): Promise<string> {
  const text = isUtf8(bytes)
    ? bytes.toString()
    : (await import("@/lib/pastes/decode")).textOf({ bytes, charset: "utf-8" });
  return text.replaceAll("\0", "");
}

/** Throws if the files seem to hold a secret, unless someone at a terminal says to go on. */
export async function checkForSecrets(files: InputFile[]): Promise<void> {
  const findings: string[] = [];
  for (const { label, bytes } of files) {
    for (const { kind, line } of await findSecrets(await searchableText(bytes)))
      findings.push(`${kind} in ${label}, line ${line}`);
  }
  if (findings.length === 0) return;

  const more = findings.length > MOST_NAMED ? `; and ${findings.length - MOST_NAMED} more` : "";
  const warning = `This seems to hold a secret: ${findings.slice(0, MOST_NAMED).join("; ")}${more}.`;
  const refusal = "Nothing was sent; --force sends it anyway.";
  if (!process.stderr.isTTY) throw new Failure("secret", `${warning} ${refusal}`);
  await note(warning);
  if (!(await confirm("Send it anyway?"))) throw new Failure("secret", refusal);
}
