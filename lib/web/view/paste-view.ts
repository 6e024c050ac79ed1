import type { Picture } from "@/lib/text/picture-type";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { mayBeMisread } from "@/lib/pastes/charset";
import type { PasteDetails } from "@/lib/pastes/details";
import type { Run } from "@/lib/pastes/live/run";
import type { Visibility } from "@/lib/pastes/options";
import type { Gate } from "@/lib/pastes/protection";
import type { Outline } from "@/lib/text/logs/outline";
import type { Cause } from "@/lib/text/logs/overview";
import type { ChosenFile } from "./chosen-charsets";
import { headBytesOf, startOfFile } from "./file-view";

// What pages are given: plain values that can cross to the browser.

export type FileView = {
  name: string | null;
  language: { id: string; name: string } | null;
  size: number;
  /** What the text was read as. */
  charset: string;
  /** Present where a reader may choose another. */
  storedCharset?: string;
  /** The whole text, or only its start. */
  text: string;
  whole: boolean;
  /**
   * The exact bytes as gzip in base64, where they cannot be fetched and are not simply `text` in
   * UTF-8. Unlike text, that has nothing to decode or escape, whatever the file holds.
   */
  packed?: string;
  /** The exact bytes of a file that the browser has decrypted. */
  decrypted?: Blob;
  /** Present if it is a log. The counts are of the whole file, but levels and folds only of its start. */
  log?: Outline;
  /** Present if it is a picture. Its text is then empty and whole. */
  image?: Picture;
};

/** Of a paste that is live, or was. */
export type RunView = Run & {
  startedAt: string;
  /** Stands for the password while the page follows it. */
  pass?: string;
};

export type PasteView = {
  key: string;
  title: string | null;
  visibility: Visibility;
  teamName: string | null;
  author: string | null;
  createdAt: string;
  editedAt: string | null;
  expiresAt: string | null;
  /** Its raw link opens without a password and without burning it. */
  fetchable: boolean;
  /** This copy took a reading of a burn paste, so the page cannot be loaded again. */
  usedReading: boolean;
  /** It took the last, and the paste is gone. */
  lastCopy: boolean;
  files: FileView[];
  cause?: Cause;
  run?: RunView;
  /** It then has no title and no files, until a browser decrypts them. */
  encrypted?: true;
  /** What they are decrypted from, unless that is to be fetched. */
  ageFile?: Uint8Array<ArrayBuffer>;
  /** Only ever in the browser, and only if the page's address holds it too. */
  secret?: string;
};

export type RefusalView = { refused: Refusal["refused"]; detail: string; gate?: Gate };

export type OutcomeView = PasteView | RefusalView;

/** An attempt's outcome, with the form it came from: a 429 or a 503 says nothing of the paste. */
export type Attempt = { view: OutcomeView; from: Gate };

function fetchableFile(file: ChosenFile, bytes: number): FileView {
  const storedCharset = file.storedCharset ?? (mayBeMisread(file) ? file.charset : undefined);
  return startOfFile({ ...file, storedCharset }, bytes);
}

function packedFile(file: ChosenFile, bytes: number): FileView {
  const start = fetchableFile(file, bytes);
  const { text, whole } = start;
  if (whole && !start.storedCharset && file.bytes.equals(Buffer.from(text))) return start;
  // Without scripts the rest is shown apart, which must not split a line.
  const end = whole ? text.length : text.lastIndexOf("\n") + 1 || text.length;
  return { ...start, text: text.slice(0, end), packed: file.gzipped.toString("base64") };
}

export function refusalViewOf(refusal: Refusal): RefusalView {
  const gate = "gate" in refusal ? refusal.gate : undefined;
  return { refused: refusal.refused, detail: problemOf(refusal).detail, gate };
}

type Opening = { usedReading: boolean; pass?: string };

/** All of a view but its files. */
export function detailsViewOf(outcome: PasteDetails & Opening): PasteView {
  const { key, title, visibility, run, pass } = outcome;
  return {
    key,
    title,
    visibility,
    teamName: outcome.teamName,
    author: outcome.author,
    createdAt: outcome.createdAt.toISOString(),
    editedAt: outcome.editedAt?.toISOString() ?? null,
    expiresAt: outcome.expiresAt?.toISOString() ?? null,
    fetchable: false,
    usedReading: outcome.usedReading,
    lastCopy: outcome.gate.viewsLeft === 0,
    files: [],
    ...(run && { run: { ...run, pass, startedAt: outcome.createdAt.toISOString() } }),
    ...(outcome.gate.encrypted && { encrypted: true }),
  };
}

export function pasteViewOf(
  outcome: PasteDetails<ChosenFile> & Opening,
  fetchable = !outcome.gated,
): PasteView {
  const { files } = outcome;
  const details = detailsViewOf(outcome);
  // React sends a plain array as it is, and a Buffer as JSON.
  if (details.encrypted) return { ...details, ageFile: new Uint8Array(files[0]?.bytes ?? []) };
  const share = headBytesOf(files);
  const viewOf = fetchable ? fetchableFile : packedFile;
  return { ...details, fetchable, files: files.map((file) => viewOf(file, share)) };
}
