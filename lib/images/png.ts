import { Unzlib } from "fflate";
import { bytesOfLatin1, type Container, latin1Of, numberAt, spellNumber } from "./container";
import { orientationAlone } from "./exif";

const SIGNATURE_BYTES = 8;

/** Pixels, transparency, colour, density and animation. */
const DRAWING =
  /IHDR|PLTE|IDAT|IEND|tRNS|bKGD|gAMA|cHRM|sRGB|iCCP|cICP|mDC[Vv]|cLL[Ii]|sBIT|pHYs|acTL|fcTL|fdAT/;

/** What stands before the packed part of each kind of chunk that has one. */
const BEFORE_PACKED = /^(?:zTXt[^\0]*\0\0|iTXt[^\0]*\0[^\0].[^\0]*\0[^\0]*\0|zxIf\0.{4})/s;

/** ImageMagick keeps a photo's EXIF, XMP and IPTC as text: a name, a length, and hexadecimal. */
const HEX_PROFILE = /\n[^\n]{0,80}\n *\d+\n([\da-f\s]+)/i;

const MOST_UNPACKED = 16 * 1024 * 1024;
/** A piece unpacks to at most a thousand times its size, and costs at least a window. */
const [PIECE_BYTES, WINDOW_BYTES] = [4096, 32 * 1024];

function crcOf(data: string): number {
  let crc = ~0;
  for (const byte of bytesOfLatin1(data)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

const chunkOf = (type: string, content: string): string =>
  spellNumber(content.length, 4) + type + content + spellNumber(crcOf(type + content), 4);

/** It stops soon after `most` bytes. Undefined if the data is damaged. */
function unpack(packed: string, most: number): string | undefined {
  let text = "";
  const stream = new Unzlib((bytes) => (text += latin1Of(bytes)));
  try {
    for (let at = 0; at < packed.length && text.length <= most; at += PIECE_BYTES) {
      const end = at + PIECE_BYTES;
      stream.push(bytesOfLatin1(packed.slice(at, end)), end >= packed.length);
    }
    return text;
  } catch {
    return undefined;
  }
}

function bytesOfHex(hex: string): string {
  const digits = hex.replace(/\s/g, "");
  const byteAt = (_: unknown, at: number): number => parseInt(digits.slice(2 * at, 2 * at + 2), 16);
  return latin1Of(Uint8Array.from({ length: digits.length / 2 }, byteAt));
}

/** Each chunk is its type and its content. */
function hiddenIn(chunks: string[]): Omit<Container, "bare"> {
  const hidden: string[] = [];
  let room = MOST_UNPACKED;
  for (const chunk of chunks) {
    const before = BEFORE_PACKED.exec(chunk)?.[0];
    const unpacked = before ? unpack(chunk.slice(before.length), room) : "";
    if (before) room -= WINDOW_BYTES + (unpacked?.length ?? 0);
    if (unpacked === undefined || room < 0) return { hidden, isPartlyUnread: true };
    if (before) hidden.push(before + unpacked);
    const hex = chunk.startsWith("Raw profile", 4) && HEX_PROFILE.exec(unpacked || chunk)?.[1];
    if (hex) hidden.push(bytesOfHex(hex));
  }
  return { hidden };
}

export function readPng(file: string): Container {
  let bare = file.slice(0, SIGNATURE_BYTES);
  const others: string[] = [];
  let ended = false;
  for (let at = SIGNATURE_BYTES, end = at; at < file.length; at = end) {
    end = at + 12 + numberAt(file, at, 4);
    const type = file.slice(at + 4, at + 8);
    if (!DRAWING.test(type)) others.push(file.slice(at + 4, end - 4));
    else if (!ended) bare += file.slice(at, end);
    const exif = type === "eXIf" && !ended && orientationAlone(file.slice(at + 8, end - 4));
    if (exif) bare += chunkOf(type, exif);
    ended ||= type === "IEND";
  }
  return { ...hiddenIn(others), bare };
}
