import { pictureIn } from "@/lib/text/picture";
import { findSecretsInAll, type FoundSecret } from "@/lib/text/secrets/find-secrets";
import { KnownValues } from "@/lib/text/secrets/known-values";
import { REDACTED, redactableBytes, redactableText } from "@/lib/text/secrets/redact";
import { Failure, failureOf } from "./failure";
import type { InputFile } from "./input";
import { note } from "./output";
import { choose, confirm } from "./prompt";

export type SecretOptions = { force?: true; redact?: true };

/** Handing over a secret is what encryption is for, so there only `--redact` looks for any. */
export const unlessEncrypted = <Options extends SecretOptions>(
  options: Options,
  encrypted?: boolean,
): Options => (encrypted && !options.redact ? { ...options, force: true } : options);

/** All of a paste that could hold a secret. */
type Content<File> = { title?: string; files: File[] };
type Inspected<File> = { findings: string[]; redacted: () => Content<File> };

const MOST_NAMED = 5;
/** Taking a value out can show another, so the result is checked again. */
const MOST_ROUNDS = 3;

function inspect<File extends InputFile>({ title, files }: Content<File>): Inspected<File> {
  const heading = redactableText(title ?? "");
  const parts = files.map((file) => ({
    file,
    name: redactableText(file.name ?? ""),
    // Pixels can spell anything, and masking them would break the picture.
    body: redactableBytes(pictureIn(file.bytes) ? new Uint8Array() : file.bytes),
  }));
  const all = [heading, ...parts.flatMap(({ name, body }) => [name, body])];
  const found = findSecretsInAll(
    all.map(({ text }) => text),
    new KnownValues(),
  );
  const inTitle = found[0] ?? [];
  const inName = (index: number): FoundSecret[] => found[1 + index * 2] ?? [];
  const inBody = (index: number): FoundSecret[] => found[2 + index * 2] ?? [];

  const inFiles = files.flatMap(({ label }, index) => {
    // The warning must not repeat the secret.
    const file = inName(index).length > 0 ? `file ${index + 1}` : label;
    return [
      ...inName(index).map(({ kind }) => `${kind} in the name of ${file}`),
      ...inBody(index).map(({ kind, line }) => `${kind} in ${file}, line ${line}`),
    ];
  });
  return {
    findings: [...inTitle.map(({ kind }) => `${kind} in the title`), ...inFiles],
    redacted: () => ({
      title: title && heading.without(inTitle),
      files: parts.map(({ file, name, body }, index) => ({
        ...file,
        name: file.name && name.without(inName(index)),
        label: inName(index).length > 0 ? `file ${index + 1}` : file.label,
        bytes: inBody(index).length > 0 ? Buffer.from(body.without(inBody(index))) : file.bytes,
      })),
    }),
  };
}

function listOf(findings: string[]): string {
  const more = findings.length > MOST_NAMED ? `; and ${findings.length - MOST_NAMED} more` : "";
  return findings.slice(0, MOST_NAMED).join("; ") + more;
}

const REFUSAL = "Nothing was sent; --force sends it anyway.";

async function redact<File extends InputFile>(first: Inspected<File>): Promise<Content<File>> {
  let [inspected, findings] = [first, first.findings];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const content = inspected.redacted();
    inspected = inspect(content);
    if (inspected.findings.length === 0) {
      await note(`Replaced with ${REDACTED}: ${listOf(findings)}.`);
      return content;
    }
    findings = findings.concat(inspected.findings);
  }
  const left = listOf(inspected.findings);
  throw new Failure(
    "secret",
    `After redacting, this still seems to hold a secret: ${left}. ${REFUSAL}`,
  );
}

async function sendUnchecked(error: unknown): Promise<void> {
  const warning = `The check for secrets failed (${failureOf(error).message}).`;
  if (!process.stderr.isTTY) throw new Failure("secret", `${warning} ${REFUSAL}`);
  await note(warning);
  if (!(await confirm("Send it anyway?"))) throw new Failure("secret", REFUSAL);
}

/**
 * What may be sent. Throws if it seems to hold a secret, or cannot be checked, unless an option or
 * someone at a terminal says how to go on.
 */
export async function checkForSecrets<File extends InputFile>(
  content: Content<File>,
  options: SecretOptions,
): Promise<Content<File>> {
  if (options.force) return content;
  let inspected: Inspected<File>;
  try {
    inspected = inspect(content);
  } catch (error) {
    await sendUnchecked(error);
    return content;
  }
  if (inspected.findings.length === 0) return content;
  if (options.redact) return redact(inspected);

  const warning = `This seems to hold a secret: ${listOf(inspected.findings)}.`;
  const refusal =
    "Nothing was sent; --redact masks secrets and sends the rest, and --force sends it anyway.";
  if (!process.stderr.isTTY) throw new Failure("secret", `${warning} ${refusal}`);
  await note(warning);
  const answer = await choose("Send it anyway, or redacted? [y/r/N]", ["yes", "redact"]);
  if (!answer) throw new Failure("secret", refusal);
  return answer === "redact" ? redact(inspected) : content;
}
