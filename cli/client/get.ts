import { splitAtSecret } from "@/lib/encryption/link";
import { linkedFiles } from "@/lib/pastes/copied-link";
import { isLinkKey } from "@/lib/pastes/key";
import { cleanLabel } from "@/lib/pastes/names";
import { fileHeading } from "@/lib/text/file-heading";
import { charsetOfFlag, readIn } from "./charset-flag";
import { codeOf, Failure, failureOf, interruptibly, isProblem } from "./failure";
import { type ExcerptFlags, fetchExcerpt, printExcerpt } from "./get-excerpt";
import { destinationOf } from "./links-api";
import { note, print } from "./output";
import { bytesOf, inspectPaste, isOwn, type Paste, type RevealedFile } from "./pastes-api";
import { placeholderOf } from "./pictures";
import { keep } from "./private-folder";
import { knownPassword } from "./prompt";
import { type Fetched, fetchPaste, inspectLinked, readPasteText, requireSecret } from "./reveal";
import { type Target, targetOf } from "./target";
import { terminalText } from "./terminal-text";

export type GetOptions = ExcerptFlags & { qr?: true; follow?: true; charset?: string };

/** A file's name, as it was typed or as it ends a link. */
type Wanted = { name: string; inLink: boolean };

function pick<File extends { name: string | null }>(files: File[], wanted?: Wanted): File[] {
  if (!wanted) return files;
  const named = files.filter(({ name }) => name?.normalize() === wanted.name.normalize());
  const picked = named.length === 0 && wanted.inLink ? linkedFiles(files, wanted.name) : named;
  if (picked.length > 0) return picked;
  const names = files.map(({ name }) => name ?? "one without a name").join(", ");
  throw new Failure("input", `The paste has no file "${wanted.name}". It has: ${names}.`);
}

/** Asks for a password only if the paste turns out to have one. */
const withPassword = <T>(attempt: (password?: string) => Promise<T>): Promise<T> =>
  attempt().catch(async (error: unknown) => {
    if (!isProblem(error, "password_required")) throw error;
    return attempt(await knownPassword());
  });

const open = (target: Target, wanted?: Wanted): Promise<Fetched> =>
  withPassword(async (password) => {
    if (wanted || target.secret) {
      const { encrypted, files } = await inspectLinked(target, password);
      // A mistyped name must not burn the paste. An encrypted one shows its names only once it is read.
      if (!encrypted) pick(files, wanted);
    }
    return fetchPaste(target, password);
  });

async function inspectUnlimited(target: Target, password?: string): Promise<Paste> {
  const paste = await inspectLinked(target, password);
  if (paste.encrypted) await requireSecret(target);
  if (!paste.burn_after_reading || isOwn(paste)) return paste;
  throw new Failure(
    "input",
    "This paste has a limit on readings, so it can only be read whole. No reading was used.",
  );
}

const getExcerpt = (
  target: Target,
  flags: ExcerptFlags,
  wanted?: Wanted,
  charset?: string,
): Promise<void> =>
  withPassword(async (password) => {
    const paste = await inspectUnlimited(target, password);
    if (paste.encrypted) {
      const { cutExcerpt, excerptAskedBy } = await import("./local-excerpt");
      const excerpt = excerptAskedBy(flags);
      const { files } = await readIn(charset, await readPasteText(target, password));
      return printExcerpt(cutExcerpt(pick(files, wanted), excerpt), flags);
    }
    const fileName = wanted && pick(paste.files, wanted)[0]?.name;
    await printExcerpt(await fetchExcerpt(target, { flags, fileName, charset, password }), flags);
  });

/** A picture's bytes would garble a terminal, and are of no use among other files. */
const printsPictures = (files: RevealedFile[]): boolean =>
  files.length === 1 && !process.stdout.isTTY;

async function printFiles(files: RevealedFile[]): Promise<void> {
  for (const [index, file] of files.entries()) {
    if (files.length > 1) await print(fileHeading(cleanLabel(file.name), index));
    if (file.image && !printsPictures(files)) await print(placeholderOf(file.image, file.name));
    else await print(process.stdout.isTTY ? terminalText(file.content) : bytesOf(file));
  }
}

async function getFollowing(target: Target, wanted?: Wanted, charset?: string): Promise<void> {
  const { paste, password } = await withPassword(async (given) => ({
    paste: await inspectUnlimited(target, given),
    password: given,
  }));
  if (!paste.encrypted) pick(paste.files, wanted);
  const isOneText = !paste.encrypted && paste.files.length === 1 && !paste.files[0]?.image;
  if (paste.live !== undefined && isOneText && !paste.burn_after_reading)
    return (await import("./live/follow")).follow(target, { password, charset });
  // It can never have been live, so there is only its text to print.
  await printFiles(
    pick((await readIn(charset, await readPasteText(target, password))).files, wanted),
  );
}

/** Undefined for the paste's owner, whose reading is free. */
async function keepIfSpent(
  target: Target,
  { files, views_left }: Paste<RevealedFile>,
  what = "all of it",
): Promise<string | undefined> {
  const now = target.server.token ? await inspectPaste(target).catch(() => undefined) : undefined;
  if (isOwn(now)) return undefined;
  const copies = files.map((file) => ({ name: file.name, bytes: bytesOf(file) }));
  const cause = views_left ? "That used up a reading of the paste" : "The paste is now burned";
  return keep(`${cause}, so ${what}`, copies);
}

/** An age file that does not open may be the only copy, and other tools may make more of it. */
async function readableOrKept(
  target: Target,
  { stored, readable }: Fetched,
): Promise<Paste<RevealedFile>> {
  try {
    return await interruptibly(readable);
  } catch (error) {
    const files = stored.files.map((file) => ({ ...file, name: "paste.age" }));
    const kept =
      stored.burn_after_reading &&
      (await keepIfSpent(target, { ...stored, files }, "its age file"));
    throw kept ? failureOf(error).adding(kept) : error;
  }
}

export async function get(
  link: string,
  fileName: string | undefined,
  label: string | undefined,
  { follow, ...flags }: Omit<GetOptions, "qr" | "charset">,
): Promise<void> {
  const wantsExcerpt = Object.keys(flags).length > 0;
  const charset = await charsetOfFlag(label);
  const target = await targetOf(link);
  if (isLinkKey(target.key)) {
    if (fileName) throw new Failure("input", "A short link has no files.");
    if (wantsExcerpt) throw new Failure("input", "A short link has no lines.");
    const destination = await destinationOf(target);
    // As a browser carries it through the redirect.
    const fragment = destination.includes("#") ? "" : splitAtSecret(link).fragment;
    return print(`${new URL(destination + fragment).href}\n`);
  }
  if (target.secret !== undefined) await requireSecret(target);
  const name = fileName ?? target.fileName;
  const wanted = name ? { name, inLink: fileName === undefined } : undefined;
  if (follow) return getFollowing(target, wanted, charset);
  if (wantsExcerpt) return getExcerpt(target, flags, wanted, charset);
  const paste = await readIn(charset, await readableOrKept(target, await open(target, wanted)));
  const { files, burn_after_reading } = paste;
  if (!burn_after_reading) return printFiles(pick(files, wanted));

  try {
    await interruptibly(async () => printFiles(pick(files, wanted)));
    const lacksPicture = files.some(({ image }) => image) && !printsPictures(files);
    if ((!wanted || files.length === 1) && !lacksPicture) return;
  } catch (error) {
    if (codeOf(error) !== "EPIPE") {
      const kept = await keepIfSpent(target, paste);
      throw kept ? failureOf(error).adding(kept) : error;
    }
  }
  const kept = await keepIfSpent(target, paste);
  if (kept) await note(kept);
}
