// The browser runs this too.
import { bytesOfBase64 } from "@/lib/text/base64";
import { boxTextOf } from "@/lib/text/box-text";
import { charsetOfLabel } from "@/lib/text/charset-names";
import type { EncodedText } from "@/lib/text/decode";

/** It travels with its box, as the paste may be gone by the time that the form is sent. */
type CarriedOriginal = { name: string; charset: string; base64: string };

/** It stays in the browser, which sends the finished bytes. */
export type HeldOriginal = EncodedText & {
  /** Absent if the file was attached, and is not a paste's. */
  name?: string;
  /** The copy that it was fetched for. */
  copyOf?: string;
};

/** The file that filled a text box, which forgets line ends, charsets and stray bytes. */
export type Original = CarriedOriginal | HeldOriginal;

/** Of a paste's files together. A page has each of them four times: as text and bytes, in HTML and data. */
export const MOST_BYTES_CARRIED = 128 * 1024;

const LONGEST_FIELD = 2 * MOST_BYTES_CARRIED;

export const isCarried = (original?: Original): original is CarriedOriginal =>
  original !== undefined && "base64" in original;

export const isHeld = (original?: Original): original is HeldOriginal =>
  original !== undefined && "bytes" in original;

export const originalField = ({ charset, base64, name }: CarriedOriginal): string =>
  `${charset},${base64},${name}`;

export function originalOfField(field: string): CarriedOriginal | undefined {
  if (field.length > LONGEST_FIELD) return undefined;
  const [, label = "", base64 = "", name = ""] =
    /^([^,]*),([A-Za-z\d+/]*={0,2}),(.*)$/.exec(field) ?? [];
  const charset = charsetOfLabel(label);
  return charset && base64.length % 4 === 0 ? { name, charset, base64 } : undefined;
}

export function fileOf(original: Original): EncodedText {
  const bytes = isHeld(original) ? original.bytes : bytesOfBase64(original.base64);
  return { bytes, charset: original.charset };
}

const firstTexts = new WeakMap<Original, string>();

/** What its box held before anything was typed. */
export function firstTextOf(original: Original): string {
  const text = firstTexts.get(original) ?? boxTextOf(fileOf(original));
  firstTexts.set(original, text);
  return text;
}

export const isLeftAlone = ({ text, original }: { text?: string; original?: Original }): boolean =>
  original !== undefined && text === firstTextOf(original);
