import { jpeg, pngChunk } from "./picture-samples";

export const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");

/** The seconds of the sample latitude, which spell this in either byte order. */
export const PLACE = "WXXW";

type Entry = [tag: number, type: number, count: number, value: number];

/** EXIF for a camera on its side, with a latitude whose three numbers are given. */
export function exifOf(order: "II" | "MM" = "II", latitude = [48, 51, 0x57585857]): Buffer {
  const exif = Buffer.alloc(92);
  const view = new DataView(exif.buffer, exif.byteOffset);
  const little = order === "II";
  function table(start: number, entries: Entry[]): void {
    view.setUint16(start, entries.length, little);
    for (const [index, [tag, type, count, value]] of entries.entries()) {
      const at = start + 2 + 12 * index;
      view.setUint16(at, tag, little);
      view.setUint16(at + 2, type, little);
      view.setUint32(at + 4, count, little);
      view[type === 2 ? "setUint8" : type === 3 ? "setUint16" : "setUint32"](at + 8, value, little);
    }
  }
  exif.write(order);
  view.setUint16(2, 42, little);
  view.setUint32(4, 8, little);
  table(8, [
    [0x112, 3, 1, 6],
    [0x8825, 4, 1, 38],
  ]);
  table(38, [
    [1, 2, 2, "N".charCodeAt(0)],
    [2, 5, 3, 68],
  ]);
  for (const [index, number] of latitude.entries()) {
    view.setUint32(68 + 8 * index, number, little);
    view.setUint32(72 + 8 * index, 1, little);
  }
  return exif;
}

export function segment(marker: number, ...content: (string | Buffer)[]): Buffer {
  const data = Buffer.concat(content.map((part) => (Buffer.isBuffer(part) ? part : latin1(part))));
  const size = data.length + 2;
  return Buffer.concat([Buffer.of(0xff, marker, size >> 8, size & 255), data]);
}

export const jpegWith = (...segments: Buffer[]): Buffer =>
  Buffer.concat([jpeg.subarray(0, 2), ...segments, jpeg.subarray(2)]);

/** With one more chunk after its header. */
export const pngWith = (png: Buffer, type: string, content: Buffer): Buffer =>
  Buffer.concat([png.subarray(0, 33), pngChunk(type, content), png.subarray(33)]);

/** It is shown as 8 × 12. */
export const locatedPhoto = jpegWith(segment(0xe1, "Exif\0\0", exifOf()));
