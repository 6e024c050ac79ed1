import { isUtf8 } from "node:buffer";
import { findSecretsInAll } from "@/lib/text/secrets/find-secrets";
import { Failure, failureOf } from "./failure";
import type { InputFile } from "./input";
import { note } from "./output";
import { confirm } from "./prompt";

const MOST_NAMED = 5;

/** Secrets are ASCII, so only UTF-16 needs decoding: by its mark, or else by dropping its zeros. */
async function searchableText(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return bytes.toString().replaceAll("\0", "");
  const { charsetOfMark, textOf } = await import("@/lib/text/decode");
  return textOf({ bytes, charset: charsetOfMark(bytes) ?? "utf-8" }).replaceAll("\0", "");
}

async function findingsIn(files: InputFile[], title: string): Promise<string[]> {
  const texts = await Promise.all(files.map(({ bytes }) => searchableText(bytes)));
  const names = files.map(({ name }) => name ?? "");
  const [inTitle = [], ...found] = findSecretsInAll([title, ...texts, ...names]);
  const inFiles = files.flatMap(({ label }, index) => {
    const inName = found[texts.length + index] ?? [];
    // The warning must not repeat the secret.
    const file = inName.length > 0 ? `file ${index + 1}` : label;
    return [
      ...inName.map(({ kind }) => `${kind} in the name of ${file}`),
      ...(found[index] ?? []).map(({ kind, line }) => `${kind} in ${file}, line ${line}`),
    ];
  });
  return [...inTitle.map(({ kind }) => `${kind} in the title`), ...inFiles];
}

function warningOf(findings: string[]): string | undefined {
  if (findings.length === 0) return undefined;
  const more = findings.length > MOST_NAMED ? `; and ${findings.length - MOST_NAMED} more` : "";
  return `This seems to hold a secret: ${findings.slice(0, MOST_NAMED).join("; ")}${more}.`;
}

/** Throws if the paste seems to hold a secret, or cannot be checked, unless someone at a terminal says to go on. */
export async function checkForSecrets(files: InputFile[], title = ""): Promise<void> {
  const warning = await findingsIn(files, title).then(
    warningOf,
    (error: unknown) => `The check for secrets failed (${failureOf(error).message}).`,
  );
  if (!warning) return;
  const refusal = "Nothing was sent; --force sends it anyway.";
  if (!process.stderr.isTTY) throw new Failure("secret", `${warning} ${refusal}`);
  await note(warning);
  if (!(await confirm("Send it anyway?"))) throw new Failure("secret", refusal);
}
