import { strFromU8, strToU8 } from "fflate";

/** A picture's file, taken apart. Reading one never fails: what makes no sense is left out of `bare`. */
export type Container = {
  /** Metadata that is packed or split, which a search would miss. */
  hidden: string[];
  /** Some of that is damaged, or too much to unpack. */
  isPartlyUnread?: boolean;
  /** The file with only what draws it: pixels, timing, colour profile and orientation. */
  bare: string;
};

/** One character for each byte, so that a pattern can search bytes. */
export const latin1Of = (bytes: Uint8Array): string => strFromU8(bytes, true);

export const bytesOfLatin1 = (text: string): Uint8Array<ArrayBuffer> =>
  strToU8(text, true) as Uint8Array<ArrayBuffer>;

/** An unsigned number of `size` bytes. Bytes past the end count as zero. */
export function numberAt(file: string, at: number, size: number, littleEndian = false): number {
  let value = 0;
  for (let place = 0; place < size; place++)
    value = value * 256 + (file.charCodeAt(at + (littleEndian ? size - 1 - place : place)) || 0);
  return value;
}

export function spellNumber(value: number, size: number, littleEndian = false): string {
  const bytes = Array.from({ length: size }, (_, place) => (value >>> (8 * place)) & 0xff);
  return String.fromCharCode(...(littleEndian ? bytes : bytes.toReversed()));
}
