import { isUtf8 } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, rm } from "node:fs/promises";
import { withSecret } from "@/lib/encryption/link";
import { isLinkKey } from "@/lib/pastes/key";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { charsetOfFlag, readIn } from "./charset-flag";
import { editSettings, type SettingOptions } from "./edit-settings";
import { charsetAfterEdit, signOfMisreading, type Stored } from "./edited-charset";
import { Failure, failureOf, interruptibly, isProblem } from "./failure";
import { type InputFile, readInput, TOO_LARGE } from "./input";
import { note, print } from "./output";
import {
  bytesOf,
  isOwn,
  type Paste,
  type RevealedFile,
  type RevisedFile,
  revisePaste,
} from "./pastes-api";
import { noteLocations, withoutLocation } from "./pictures";
import { placeOf, writePrivately } from "./private-folder";
import { confirm } from "./prompt";
import { inspectLinked, readPasteText, requireSecret } from "./reveal";
import { checkForSecrets, type SecretOptions, unlessEncrypted } from "./secret-check";
import { requireToken } from "./servers";
import { type Target, targetOf } from "./target";

export type EditOptions = SettingOptions & { charset?: string };

type Edited = InputFile & { original: RevealedFile };

const NOT_YOURS = new Failure(
  "denied",
  "Only the account that made a paste, or its team, can edit it. A password or a limit on readings keeps the team out.",
);

const NO_TEXT = new Failure(
  "input",
  "This paste holds only images. Replace them in a browser; flags such as --title change its settings.",
);

/** Comes before the paste is opened, which could burn someone else's. */
async function ownPaste(target: Target): Promise<Paste> {
  requireToken(target.server);
  const paste = await inspectLinked(target).catch((error: unknown) => {
    throw isProblem(error, "password_required") ? NOT_YOURS : error;
  });
  if (!isOwn(paste)) throw NOT_YOURS;
  return paste;
}

/** As git does it: the shell reads the user's setting, and the paths stay arguments. */
async function runEditor(paths: string[]): Promise<void> {
  const editor = process.env.VISUAL || process.env.EDITOR || "vi";
  // Ctrl+C belongs to the editor.
  const ignore = (): void => {};
  process.on("SIGINT", ignore);
  const child = spawn("/bin/sh", ["-c", `trap : INT; ${editor} "$@"`, "offcut", ...paths], {
    stdio: "inherit",
  });
  const [status, signal] = (await once(child, "exit")) as [number | null, string | null];
  process.off("SIGINT", ignore);
  if (status !== 0)
    throw new Failure("other", `The editor (${editor}) ended with ${signal ?? status}.`);
}

/** A picture has no path: a text editor could only damage it. */
async function readEdited(original: RevealedFile, path?: string): Promise<Edited> {
  const labels = { name: original.name, label: original.name ?? "the paste", original };
  if (!path) return { ...labels, bytes: bytesOf(original) };
  const { bytes } = await readInput(path);
  if (bytes.length > LARGEST_PASTE) throw TOO_LARGE;
  return withoutLocation({ ...labels, bytes });
}

const textsAmong = (files: RevealedFile[]): RevealedFile[] => files.filter(({ image }) => !image);

const storedOf = (file: RevealedFile): Stored => ({ bytes: bytesOf(file), charset: file.charset });

function revisedFile({ original, name, bytes }: Edited): RevisedFile {
  const { language, content_base64 } = original;
  if (original.image) return { name, language, content_base64: bytes.toString("base64") };
  // UTF-16 without a byte order mark can pass for UTF-8.
  return content_base64 === undefined && isUtf8(bytes)
    ? { name, language, content: bytes.toString() }
    : {
        name,
        language,
        content_base64: bytes.toString("base64"),
        charset: charsetAfterEdit(storedOf(original), bytes),
      };
}

async function checkForMisreading({ original, label, bytes }: Edited): Promise<void> {
  const sign = await signOfMisreading(storedOf(original), bytes);
  if (!sign) return;
  const warning = `Your editor may have misread ${label}: it was in ${original.charset}, and ${sign}.`;
  const refusal = "Nothing was saved; --force saves it anyway.";
  if (!process.stderr.isTTY) throw new Failure("input", `${warning} ${refusal}`);
  await note(warning);
  if (!(await confirm("Save it anyway?"))) throw new Failure("input", refusal);
}

/** Undefined if nothing has changed. */
async function save(
  target: Target,
  { title, files, revision, encrypted }: Paste<RevealedFile>,
  paths: string[],
  options: SecretOptions & { relabelled: boolean },
): Promise<Paste | undefined> {
  const texts = textsAmong(files);
  const edited = await Promise.all(
    files.map((file) => readEdited(file, paths[texts.indexOf(file)])),
  );
  const changed = edited.filter(({ original, bytes }) => !bytes.equals(bytesOf(original)));
  if (!options.force) for (const file of changed) await checkForMisreading(file);
  // Whoever asks for --redact expects no secret to be left, even in what they did not touch.
  const checked = options.redact
    ? { title: title ?? undefined, files: edited }
    : { files: changed };
  const safe = await checkForSecrets(checked, unlessEncrypted(options, encrypted));
  if (changed.length === 0 && !options.relabelled && safe === checked) return undefined;
  const revised = edited.map((file) => safe.files[checked.files.indexOf(file)] ?? file);
  const revise = encrypted ? (await import("./encryption")).reviseEncrypted : revisePaste;
  const saved = await revise(target, {
    title: encrypted ? (safe.title ?? title) : safe.title,
    files: revised.map(revisedFile),
    base_revision: revision,
  });
  await noteLocations(revised);
  return saved;
}

function printLink({ url }: Paste, { secret }: Target): Promise<void> {
  const { href } = new URL(url);
  return print(`${secret ? withSecret(href, secret) : href}\n`);
}

async function areUntouched(texts: RevealedFile[], paths: string[]): Promise<boolean> {
  const now = await Promise.all(paths.map((path) => readFile(path).catch(() => undefined)));
  return texts.every((file, at) => now[at]?.equals(bytesOf(file)));
}

export async function edit(link: string, options: EditOptions): Promise<void> {
  const charset = await charsetOfFlag(options.charset);
  const target = await targetOf(link);
  if (isLinkKey(target.key)) {
    const command = `offcut shorten URL --change ${target.origin}/${target.key}`;
    throw new Failure("input", `That is a short link. To change where it leads, run: ${command}`);
  }
  if (target.secret !== undefined) await requireSecret(target);
  const own = await ownPaste(target);
  if (own.encrypted && charset) await requireSecret(target);
  const adjusted = await editSettings(target, own, unlessEncrypted(options, own.encrypted));
  if (adjusted && !charset) return printLink(adjusted, target);
  if (own.live)
    throw new Failure("other", "This paste is live. Its text can be edited once it ends.");

  const stored = await readPasteText(target);
  const paste = await readIn(charset, stored);
  const relabelled = paste.files.some((file, at) => file.charset !== stored.files[at]?.charset);
  const texts = textsAmong(paste.files);
  if (texts.length === 0) throw NO_TEXT;
  const written = await writePrivately(
    texts.map((file) => ({ name: file.name, bytes: bytesOf(file) })),
  );
  const discard = (): Promise<void> => rm(written.folder, { recursive: true, force: true });

  const saved = await runEditor(written.paths)
    .then(() => interruptibly(() => save(target, paste, written.paths, { ...options, relabelled })))
    .catch(async (error: unknown) => {
      // Decrypted text stays on the disk only if it holds someone's work.
      if (!paste.encrypted || !(await areUntouched(texts, written.paths)))
        throw failureOf(error).adding(`Your text is kept in ${placeOf(written)}`);
      await discard();
      throw error;
    });
  await discard();
  const changed = saved ?? adjusted;
  await (changed ? printLink(changed, target) : note("Nothing was changed."));
}
