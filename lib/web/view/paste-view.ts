import type { Picture } from "@/lib/text/picture-type";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { mayBeMisread } from "@/lib/pastes/charset";
import type { PasteDetails } from "@/lib/pastes/details";
import type { Run } from "@/lib/pastes/live/run";
import type { Visibility } from "@/lib/pastes/options";
import type { Gate } from "@/lib/pastes/protection";
import { totalSize } from "@/lib/pastes/total-size";
import { textOf } from "@/lib/text/decode";
import { languageName } from "@/lib/text/languages";
import type { Outline } from "@/lib/text/logs/outline";
import type { Cause } from "@/lib/text/logs/overview";
import type { ChosenFile } from "./chosen-charsets";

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
};

export type RefusalView = { refused: Refusal["refused"]; detail: string; gate?: Gate };

export type OutcomeView = PasteView | RefusalView;

/** An attempt's outcome, with the form it came from: a 429 or a 503 says nothing of the paste. */
export type Attempt = { view: OutcomeView; from: Gate };

/** What a page holds of a paste as text: enough for many screens. */
const HEAD_BYTES = 64 * 1024;

function labelsOf(file: ChosenFile): Omit<FileView, "text" | "whole"> {
  const { name, language, size, charset } = file;
  const storedCharset = file.storedCharset ?? (mayBeMisread(file) ? charset : undefined);
  return {
    name,
    size,
    charset,
    ...(storedCharset && { storedCharset }),
    language: language ? { id: language, name: languageName(language) } : null,
  };
}

function startOfFile(file: ChosenFile, bytes: number): FileView {
  if (file.image) return { ...labelsOf(file), image: file.image, text: "", whole: true };
  const whole = file.size <= bytes;
  const text = textOf({ ...file, bytes: file.bytes.subarray(0, bytes) });
  // The cut may have fallen inside a character.
  return { ...labelsOf(file), whole, text: whole ? text : text.replace(/\uFFFD{1,3}$/, "") };
}

function packedFile(file: ChosenFile, bytes: number): FileView {
  const start = startOfFile(file, bytes);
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

export function pasteViewOf(
  outcome: PasteDetails<ChosenFile> & { usedReading: boolean; pass?: string },
  fetchable = !outcome.gated,
): PasteView {
  const { key, title, visibility, files, run, pass } = outcome;
  const texts = files.filter(({ image }) => !image);
  const share = totalSize(texts) <= HEAD_BYTES ? HEAD_BYTES : Math.floor(HEAD_BYTES / texts.length);
  return {
    key,
    title,
    visibility,
    teamName: outcome.teamName,
    author: outcome.author,
    createdAt: outcome.createdAt.toISOString(),
    editedAt: outcome.editedAt?.toISOString() ?? null,
    expiresAt: outcome.expiresAt?.toISOString() ?? null,
    fetchable,
    usedReading: outcome.usedReading,
    lastCopy: outcome.gate.viewsLeft === 0,
    files: files.map((file) => (fetchable ? startOfFile : packedFile)(file, share)),
    ...(run && { run: { ...run, pass, startedAt: outcome.createdAt.toISOString() } }),
  };
}
