import { outOfScope } from "@/lib/accounts/scopes";
import { metrics, timed } from "@/lib/platform/metrics";
import { PermanentFailure } from "@/lib/platform/permanent-failure";
import { platform } from "@/lib/platform/platform";
import { notePurged } from "@/lib/platform/recent-purges";
import { admit, passToFollow, sharedCacheSeconds } from "./access";
import type { Reader } from "./actor";
import { takeReading } from "./burn";
import { cacheTagOf } from "./cache-tag";
import { linkedFiles } from "./copied-link";
import {
  detailsOf,
  detailsWithoutText,
  type FileDetails,
  fileDetailsOf,
  type PasteDetails,
} from "./details";
import { provesKey } from "./encrypted";
import { findUnexpired, NOT_FOUND } from "./look-up";
import { ownerOptionsIn } from "./option-columns";
import type { OwnerOptions } from "./options";
import { protectionOfRow } from "./protection";
import { DAMAGED, type ReadRefusal } from "./refusal";
import { owns } from "./rights";
import type { FileRow, PasteRow } from "./rows";
import { type LoadedFile, type LoadedText, loadFiles, salvageFiles } from "./sealed-text";
import { totalSize } from "./total-size";

export type OpenedFile = FileDetails & LoadedText;
export type OpenedOrDamaged = OpenedFile & { damaged: boolean };
export type OpenedPaste = PasteDetails<OpenedFile> & {
  files: [OpenedFile, ...OpenedFile[]];
  /** This opening used up a reading of a burn paste. */
  usedReading: boolean;
  pass?: string;
};

export type OpenOptions = {
  /** Every file, unless this picks one. */
  only?: "first" | { name: string };
  /** How sure it is that a person means to read the paste now. Without it, no reading is used. */
  intent?: "reveal" | "shell";
  /** The caller passes an encrypted paste on as its age file. All others are refused such a paste. */
  takesAgeFile?: boolean;
};

function pickFiles({ files }: PasteRow, only: OpenOptions["only"]): FileRow[] {
  if (!only) return files;
  return only === "first" ? files.slice(0, 1) : linkedFiles(files, only.name);
}

/** A shell gets one file a request, so it may burn only a paste that has no other. */
const mayBurn = (row: PasteRow, intent: OpenOptions["intent"]): boolean =>
  intent === "reveal" || (intent === "shell" && row.files.length === 1);

const opened = (file: LoadedFile): OpenedFile => ({
  ...fileDetailsOf(file),
  bytes: file.bytes,
  gzipped: file.gzipped,
});

/** For the owner or a moderator, who must be able to act on a damaged paste too. */
export async function openWhatIsLeft(row: PasteRow, files: FileRow[]): Promise<OpenedOrDamaged[]> {
  const salvaged = await salvageFiles(row, files);
  return salvaged.map((file) => ({ ...opened(file), damaged: file.damaged }));
}

/** Whether the paste was edited, burned or removed since `row` was read. */
async function hasMovedOn(row: PasteRow): Promise<boolean> {
  const now = await findUnexpired(row.key);
  return now?.revision !== row.revision || now.state !== row.state;
}

/** Details and the list of files. Never burns, so a burn paste's author is left for whoever reveals it. */
export async function inspectPaste(
  key: string,
  reader: Reader,
): Promise<(PasteDetails & { forOwner?: OwnerOptions }) | ReadRefusal> {
  const row = await admit(key, reader);
  if ("refused" in row) return row;
  const details = detailsWithoutText(row);
  if (owns(reader, row)) return { ...details, forOwner: ownerOptionsIn(row) };
  return details.gate.burns ? { ...details, author: null } : details;
}

async function open(
  key: string,
  reader: Reader,
  options: OpenOptions,
): Promise<OpenedPaste | ReadRefusal> {
  const row = await admit(key, reader);
  if ("refused" in row || sharedCacheSeconds(row) === 0) reader.request?.keepPrivate();
  if ("refused" in row) return row;
  const { gate } = protectionOfRow(row);
  if (gate.encrypted && !options.takesAgeFile) return { refused: "encrypted" };
  const usedReading = gate.burns && !owns(reader, row);
  if (usedReading && !mayBurn(row, options.intent))
    return { refused: "reveal_required", gate: { ...gate, locked: false } };
  if (usedReading && gate.encrypted && !provesKey(row, reader.keyProof))
    return { refused: reader.keyProof ? "wrong_key" : "key_required", gate };
  if (usedReading && reader.member?.narrowToken) return outOfScope(reader.member.narrowToken.scope);

  const again = (): ReturnType<typeof openPaste> => {
    // A replica would give the same old row.
    notePurged([cacheTagOf(key)]);
    return open(key, reader, options);
  };

  const picked = pickFiles(row, options.only);
  const busy = await reader.request?.hold(totalSize(picked));
  if (busy) return busy;

  let files: OpenedFile[];
  try {
    files = (await loadFiles(row, picked)).map(opened);
  } catch (error) {
    if (await hasMovedOn(row)) return again();
    if (!(error instanceof PermanentFailure)) throw error;
    platform().log.error({ error }, "A paste is damaged; `offcut admin check` names it");
    return DAMAGED;
  }
  const [first, ...rest] = files;
  if (!first) return NOT_FOUND;

  // Only now, with the text in hand, so that a failing store cannot burn a paste unread.
  if (usedReading && reader.request?.isAbandoned()) return { refused: "hung_up" };
  const after = usedReading ? await takeReading(row) : row;
  if (!after) return again();
  return {
    ...detailsOf(after, files),
    usedReading,
    pass: passToFollow(row),
    files: [first, ...rest],
  };
}

/** Every way out starts here. */
export function openPaste(
  key: string,
  reader: Reader,
  options: OpenOptions = {},
): Promise<OpenedPaste | ReadRefusal> {
  return timed(metrics.readSeconds, () => open(key, reader, options));
}
