import { hashInTurn } from "@/lib/limits/hashing";
import type { Busy } from "@/lib/limits/in-flight";
import { languageId } from "@/lib/text/languages";
import { type Actor, queueOf } from "./actor";
import { type AudienceColumns, needsAccount } from "./audience";
import { mayBeMisread } from "./charset";
import { audienceAfter } from "./choose-audience";
import { type Draft, type DraftFile, expiryAfter } from "./draft";
import type { StoredRun } from "./live/run";
import { columnsOf, type OptionColumns, optionsOfRow } from "./option-columns";
import { OWNER_OPTIONS } from "./options";
import type { Organising } from "./organise";
import type { PreparedFile } from "./prepare";
import type { PasteRow } from "./rows";
import type { LoadedFile } from "./sealed-text";

/** What is absent stays as it is. A null title or password removes it. */
export type Changes = Partial<Omit<Draft, "live">> &
  Organising & {
    /** New text for a paste of one file, which keeps its name and language. */
    content?: string;
    /** For every file that does not name its own. */
    language?: string | null;
    /** Corrects how the files that stay are read. */
    charset?: string;
    /** `files` are those of one of the paste's own revisions. */
    restores?: boolean;
    /** The revision that the editor started from; by default, the one found on arrival. */
    baseRevision?: number;
  };

export type PasteSettings = Partial<
  OptionColumns &
    AudienceColumns &
    Pick<PasteRow, "teamSince" | "expiresAt" | "passwordHash"> & { run: StoredRun }
>;

/** An edit's `charset` leaves UTF-8 files beside a misread one alone, unless there is only one file. */
const correctedCharset = (file: LoadedFile, fileCount: number, charset = file.charset): string =>
  fileCount === 1 || mayBeMisread(file) ? charset : file.charset;

/** Bytes that are sent back unchanged keep their charset, which their owner may have corrected. */
function keepingCharsets(files: DraftFile[], current: LoadedFile[]): DraftFile[] {
  return files.map((file) => {
    const { content, charset, name } = file;
    if (charset || typeof content === "string") return file;
    const alike = current.filter(({ bytes }) => bytes.equals(content));
    return { ...file, charset: (alike.find((each) => each.name === name) ?? alike[0])?.charset };
  });
}

export function filesAfter(changes: Changes, current: LoadedFile[]): DraftFile[] {
  const { files, content, language } = changes;
  if (files)
    return keepingCharsets(files, current).map((file) => ({
      ...file,
      language: file.language ?? language,
    }));
  const kept = current.map((file) => ({
    name: file.name,
    language: language === undefined ? file.language : language,
    charset: correctedCharset(file, current.length, changes.charset),
    content: file.bytes,
  }));
  if (content === undefined) return kept;
  return [{ ...kept[0], content }];
}

/** Text that cannot be read cannot have its language detected, but can be given one. */
export const relabelled = (changes: Changes, current: LoadedFile[]): PreparedFile[] =>
  current.map((file) => ({
    ...file,
    language: file.image ? null : (languageId(changes.language ?? "") ?? file.language ?? "text"),
  }));

/** People edit to take a secret out, so the command goes with the text or title that it came with. */
export function runAfter(
  { run, title }: PasteRow,
  settings: PasteSettings,
  textChanged: boolean,
): PasteSettings {
  const reworded = textChanged || (settings.title !== undefined && settings.title !== title);
  return run && reworded ? { run: { ...run, command: null } } : {};
}

export async function settingsAfter(
  changes: Changes,
  actor: Actor,
  now: Date,
): Promise<PasteSettings | Busy> {
  const { ttlSeconds, password } = changes;
  const lock = password ? await hashInTurn(queueOf(actor), password) : { passwordHash: null };
  if ("refused" in lock) return lock;
  return {
    ...columnsOf(changes),
    ...(ttlSeconds !== undefined && { expiresAt: expiryAfter(ttlSeconds, now) }),
    ...(password !== undefined && lock),
  };
}

const ORGANISING = new Set([
  "baseRevision",
  "baseTags",
  "retag",
  ...OWNER_OPTIONS.map(({ key }) => key),
]);

export const onlyOrganises = (changes: Changes): boolean =>
  Object.entries<unknown>(changes).every(
    ([field, value]) => value === undefined || ORGANISING.has(field),
  );

/** Shutting a leak must work when the day's quota is spent. Opening it again does count. */
export function onlyLocks(
  row: PasteRow,
  changes: Changes,
  files: PreparedFile[],
  current: LoadedFile[],
): boolean {
  const before = optionsOfRow(row);
  const { visibility } = audienceAfter(before, changes);
  const sameText = files.every(({ bytes }, index) => current[index]?.bytes.equals(bytes));
  const locks =
    visibility === before.visibility
      ? changes.password && !row.passwordHash
      : visibility === "private" || (needsAccount(visibility) && !needsAccount(before.visibility));
  return sameText && before.visibility !== "private" && Boolean(locks);
}
