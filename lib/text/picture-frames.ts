// Each walk only moves forward. It throws a RangeError where the bytes end too soon.

/** How many frames a picture has, and how far right and down they reach if that can pass its canvas. */
export type Frames = { count: number; right: number; bottom: number };

const noFrames = (): Frames => ({ count: 0, right: 0, bottom: 0 });

function addFrame(frames: Frames, right = 0, bottom = 0): void {
  frames.count++;
  frames.right = Math.max(frames.right, right);
  frames.bottom = Math.max(frames.bottom, bottom);
}

/** A chunk's four letters, as the number that they are read as. */
const tag = (letters: string): number =>
  new DataView(new TextEncoder().encode(letters).buffer).getUint32(0);

const [IDAT, IEND, FCTL] = ["IDAT", "IEND", "fcTL"].map(tag);
const [LOSSY, LOSSLESS, ANMF] = ["VP8 ", "VP8L", "ANMF"].map(tag);

export function pngFrames(data: DataView): Frames {
  const frames = noFrames();
  let hasPixels = false;
  for (let at = 8; at + 8 < data.byteLength; at += 12 + data.getUint32(at)) {
    const kind = data.getUint32(at + 4);
    if (kind === IEND) break;
    if (kind === IDAT) hasPixels = true;
    if (kind === FCTL) {
      const [right, bottom] = [12, 16].map(
        (size) => data.getUint32(at + size) + data.getUint32(at + size + 8),
      );
      addFrame(frames, right, bottom);
    }
  }
  return { ...frames, count: hasPixels ? frames.count || 1 : 0 };
}

export function webpFrames(data: DataView): Frames {
  const frames = noFrames();
  const uint24 = (at: number): number => data.getUint16(at, true) + (data.getUint8(at + 2) << 16);
  for (let at = 12; at + 8 < data.byteLength;) {
    const kind = data.getUint32(at);
    const size = data.getUint32(at + 4, true);
    if (kind === LOSSY || kind === LOSSLESS) addFrame(frames);
    if (kind === ANMF)
      addFrame(
        frames,
        2 * uint24(at + 8) + uint24(at + 14) + 1,
        2 * uint24(at + 11) + uint24(at + 17) + 1,
      );
    at += 8 + size + (size % 2);
  }
  return frames;
}

const GIF_EXTENSION = 0x21;
const GIF_FRAME = 0x2c;

export const paletteBytes = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);

/** Text that starts "GIF89a" has no frame: that takes a control byte at each end. */
export function gifFrames(data: DataView): Frames {
  const frames = noFrames();
  const end = data.byteLength;
  let at = 13 + paletteBytes(data.getUint8(10));
  while (at + 12 < end) {
    const start = at;
    const kind = data.getUint8(start);
    if (kind !== GIF_FRAME && kind !== GIF_EXTENSION) break;
    at += kind === GIF_FRAME ? 11 + paletteBytes(data.getUint8(start + 9)) : 2;
    if (at >= end || (kind === GIF_FRAME && data.getUint8(at - 1) > 12)) break;
    while (at < end && data.getUint8(at) > 0) at += data.getUint8(at) + 1;
    const isCutOff = at++ >= end;
    // A browser draws what there is of a last frame.
    if (kind === GIF_FRAME && (!isCutOff || frames.count > 0)) {
      const [right, bottom] = [1, 3].map(
        (offset) => data.getUint16(start + offset, true) + data.getUint16(start + offset + 4, true),
      );
      addFrame(frames, right, bottom);
    }
  }
  return frames;
}

const [JPEG_EXIF, JPEG_SCAN] = [0xe1, 0xda];
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];
/** Far more than a camera writes before its pixels. */
const MOST_SEGMENTS = 10_000;
const EXIF = tag("Exif");

/** image-size looks for the first table straight after the header, and may throw if it is elsewhere. */
const isUsualExif = (data: DataView, at: number): boolean =>
  data.getUint32(at) === EXIF && data.getUint32(at + 10, data.getUint8(at + 6) === 0x49) === 8;

/**
 * A JPEG cut down to the segments that give its size and which way is up. Given the whole file,
 * image-size searches bad bytes one at a time, and may find another size than a browser does.
 */
export function jpegHead(bytes: Uint8Array, data: DataView): Uint8Array | undefined {
  // It takes the first segment for granted, so an empty comment stands in.
  let exif: Uint8Array = Uint8Array.of(0xff, 0xfe, 0, 2);
  if (data.getUint8(2) !== 0xff) return undefined;
  for (let at = 2, segments = 0; segments < MOST_SEGMENTS; segments++) {
    // Like a browser, it passes over stray bytes and padding between segments.
    while (data.getUint8(at) !== 0xff || data.getUint8(at + 1) === 0xff) at++;
    const marker = data.getUint8(at + 1);
    const end = at + 2 + data.getUint16(at + 2);
    if (marker < 0xc0 || (marker >= 0xd0 && marker <= JPEG_SCAN)) break;
    if (JPEG_FRAMES.includes(marker))
      return end < bytes.length
        ? Uint8Array.from([0xff, 0xd8, ...exif, ...bytes.subarray(at, at + 9)])
        : undefined;
    if (marker === JPEG_EXIF && exif.length === 4 && isUsualExif(data, at + 4))
      exif = bytes.subarray(at, end);
    at = end;
  }
  return undefined;
}
