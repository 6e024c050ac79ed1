// The browser runs this too.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { charsetOfLabel } from "@/lib/text/charset-names";

/**
 * The stored file that filled a text box. A box forgets line ends and charsets, and the paste may
 * be gone by the time that the form is sent, so the bytes travel with the box.
 */
export type Original = {
  name: string;
  /** How the bytes were read. */
  charset: string;
  base64: string;
};

/** More than any file that fits a box. */
const LONGEST_FIELD = 256 * 1024;

export const originalField = ({ charset, base64, name }: Original): string =>
  `${charset},${base64},${name}`;

export function originalOfField(field: string): Original | undefined {
  if (field.length > LONGEST_FIELD) return undefined;
  const [, label = "", base64 = "", name = ""] =
    /^([^,]*),([A-Za-z\d+/]*={0,2}),(.*)$/.exec(field) ?? [];
  const charset = charsetOfLabel(label);
  return charset && base64.length % 4 === 0 ? { name, charset, base64 } : undefined;
}

export function bytesOf({ base64 }: Original): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

const linesOf = (original: Original): string[] =>
  new TextDecoder(original.charset).decode(bytesOf(original)).split(/\r\n?|\n/);

/** What its box held before anything was typed. */
export const boxTextOf = (original: Original): string => linesOf(original).join("\n");

/** Reads a box's original in the charset that has been chosen since. Lines that were typed in stay. */
export function reread<File extends { text?: string; original?: Original; charset?: string }>(
  file: File,
): File {
  const { text, original: was, charset } = file;
  if (text === undefined || !was || !charset || charset === was.charset) return file;
  const original = { ...was, charset };
  const [before, after, shown] = [linesOf(was), linesOf(original), text.split("\n")];
  const readings = new Map(before.map((line, index) => [line, after[index]]));
  // UTF-16 ends its lines elsewhere than other charsets do.
  const lines =
    before.length === after.length
      ? shown.map((line) => readings.get(line) ?? line)
      : [...after, ...shown.filter((line) => !readings.has(line))];
  // What the person agreed to was the other reading.
  return { ...file, original, text: lines.join("\n"), convert: false };
}
