import { admit } from "./access";
import type { Reader } from "./actor";
import { burn } from "./burn";
import { detailsOf, type FileDetails, fileDetailsOf, type PasteDetails } from "./details";
import { findUnexpired, NOT_FOUND } from "./look-up";
import type { ReadRefusal } from "./refusal";
import type { FileRow, PasteRow } from "./rows";
import { type LoadedText, loadText, unwrapTextKey } from "./sealed-text";

export type OpenedFile = FileDetails & LoadedText;
export type OpenedPaste = PasteDetails<OpenedFile> & { files: [OpenedFile, ...OpenedFile[]] };

export type OpenOptions = {
  /** Every file, unless this picks one. */
  only?: "first" | { name: string };
  /** How sure it is that a person means to read the paste now. Without it, nothing is burned. */
  intent?: "reveal" | "shell";
};

function pickFiles({ files }: PasteRow, only: OpenOptions["only"]): FileRow[] {
  if (!only) return files;
  return only === "first" ? files.slice(0, 1) : files.filter(({ name }) => name === only.name);
}

/** A shell gets one file a request, so it may burn only a paste that has no other. */
const mayBurn = (row: PasteRow, intent: OpenOptions["intent"]): boolean =>
  intent === "reveal" || (intent === "shell" && row.files.length === 1);

async function loadFiles(row: PasteRow, files: FileRow[]): Promise<OpenedFile[]> {
  if (!row.wrappedKey) throw new Error("A live paste has no key");
  const textKey = unwrapTextKey(row.wrappedKey, row.key);
  return Promise.all(
    files.map(async (file) => ({
      ...fileDetailsOf(file),
      ...(await loadText(file.objectId, textKey)),
    })),
  );
}

/** Why a paste that was there a moment ago no longer is; undefined if it still is. */
async function whyGone(key: string): Promise<ReadRefusal | undefined> {
  const row = await findUnexpired(key);
  if (!row) return NOT_FOUND;
  return row.state === "live" ? undefined : { refused: row.state };
}

/** Details and the list of files. Never burns. */
export async function inspectPaste(
  key: string,
  reader: Reader,
): Promise<PasteDetails | ReadRefusal> {
  const row = await admit(key, reader);
  return "refused" in row ? row : detailsOf(row, row.files.map(fileDetailsOf));
}

/** Every way out starts here. */
export async function openPaste(
  key: string,
  reader: Reader,
  { only, intent }: OpenOptions = {},
): Promise<OpenedPaste | ReadRefusal> {
  const row = await admit(key, reader);
  if ("refused" in row) return row;
  if (row.burnAfterReading && !mayBurn(row, intent)) return { refused: "reveal_required" };

  let files: OpenedFile[];
  try {
    files = await loadFiles(row, pickFiles(row, only));
  } catch (error) {
    const gone = await whyGone(key);
    if (gone) return gone;
    throw error;
  }
  const [first, ...rest] = files;
  if (!first) return NOT_FOUND;

  // Only now, with the text in hand, so that a failing store cannot burn a paste unread.
  if (row.burnAfterReading && !(await burn(row))) return (await whyGone(key)) ?? NOT_FOUND;
  return { ...detailsOf(row, files), files: [first, ...rest] };
}
