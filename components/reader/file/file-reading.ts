import { useState } from "react";
import { fetchRest } from "@/components/reader/text/fetch-rest";
import type { ShownText } from "@/components/reader/text/shown-text";
import { TextDocument, type TextSource } from "@/components/reader/text/text-document";
import { hasOwnCopy, unpackRest } from "@/components/reader/text/unpack";
import { rawPath, UNCOUNTED } from "@/lib/pastes/paths";
import type { FileView, PasteView } from "@/lib/web/view/paste-view";

/** `received` are the bytes of a live paste so far, of which the page itself had only the first. */
export type ReadFile = FileView & { received?: Uint8Array<ArrayBuffer>[] };

/** One file of the page, and the way it is being shown. */
export type FileReading = {
  file: ReadFile;
  /** The text as it was pasted, which is what Copy gives, whatever is shown. */
  original: TextDocument;
  shown: ShownText;
  /** A log's JSON lines are shown as they were written. */
  asWritten?: boolean;
};

const START_LENGTH = 64 * 1024;

const OUTPUT = new Set([undefined, "text", "log"]);

/**
 * Output is shown as a terminal would show it. Source code is not: there, a return that hides the
 * start of its line is something the reader needs to see.
 */
export function shownAtFirst({ language }: FileView, document: TextDocument): ShownText {
  const isOutput = OUTPUT.has(language?.id) || language?.id === "shellsession";
  const asTerminal =
    isOutput || document.first.blocks.some(({ source }) => source.includes("\u001B["));
  const highlighted = !OUTPUT.has(language?.id) && !(asTerminal && document.first.hasControls);
  return { document, asTerminal, language: highlighted ? language?.id : undefined };
}

/** A browser shows the raw text in the charset that the page does. */
export const rawLinkOf = (key: string, { name, charset, storedCharset }: FileView): string =>
  rawPath(key, name) + (charset === (storedCharset ?? charset) ? "" : `?charset=${charset}`);

function restOf(key: string, file: FileView): TextSource["rest"] {
  const { whole, name } = file;
  if (whole) return undefined;
  return () =>
    hasOwnCopy(file) ? unpackRest(file) : fetchRest(rawPath(key, name) + UNCOUNTED, file);
}

function readingOf({ key, files }: PasteView, file: FileView): FileReading {
  const original = new TextDocument({ text: file.text, rest: restOf(key, file) }, files.length);
  return { file, original, shown: shownAtFirst(file, original) };
}

export function useReadings(
  paste: PasteView,
): [FileReading[], (index: number, reading: FileReading) => void] {
  const [readings, setReadings] = useState(() => paste.files.map((file) => readingOf(paste, file)));
  return [readings, (index, reading) => setReadings((before) => before.with(index, reading))];
}

/** Reads a file's bytes again. Like a page's first HTML, it holds the start, and the rest streams. */
export async function rereadIn(
  charset: string,
  paste: PasteView,
  file: FileView,
): Promise<FileReading> {
  const unread = { ...file, charset, text: "", whole: false };
  let text = "";
  for await (const piece of restOf(paste.key, unread)?.() ?? []) {
    text += piece;
    if (text.length > START_LENGTH) return readingOf(paste, { ...unread, text });
  }
  return readingOf(paste, { ...unread, text, whole: true });
}
