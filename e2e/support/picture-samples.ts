import { crc32, deflateSync } from "node:zlib";

const decoded = (base64: string): Buffer => Buffer.from(base64, "base64");

// As libvips writes them. Each is 12 × 8, and the animations have two frames.
export const jpeg = decoded(
  "/9j/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////" +
    "////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////" +
    "////////////wAARCAAIAAwDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAL/xAAUEAEAAAAAAAAAAAAA" +
    "AAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAAAgP/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCA" +
    "BXf/2Q==",
);

export const webp = decoded(
  "UklGRjoAAABXRUJQVlA4IC4AAACQAQCdASoMAAgAAUAmJaACdLoAA5gA/u7/n/wF090Yt/+4OP+wcf9g4/dMAAAA",
);

export const losslessWebp = decoded("UklGRh4AAABXRUJQVlA4TBEAAAAvC8ABAAfQmTJ3pv+BiOh/AAA=");

export const gif = decoded("R0lGODlhDAAIAIAAAExpccwzMyH5BAUAAAAALAAAAAAMAAgAAAIIjI+py+0PYyoAOw==");

export const animatedGif = decoded(
  "R0lGODlhDAAIAIAAAExpccjIyCH5BAUAAAAALAAAAAAMAAgAAAIIjI+py+0PYyoAIfkEBQAAAAAsAAAAAAwACACA" +
    "TGlxAAAAAgiMj6nL7Q9jKgA7",
);

export const animatedWebp = decoded(
  "UklGRoQAAABXRUJQVlA4WAoAAAACAAAACwAABwAAQU5JTQYAAAD/////AQBBTk1GKgAAAAAAAAAAAAsAAAcAAGQA" +
    "AAJWUDhMEQAAAC8LwAEAB1DkIhe5/4GI6H8AAEFOTUYmAAAAAAAAAAAACwAABwAAZAAAAFZQOEwOAAAALwvAAQAH" +
    "EBH9D0RE/wM=",
);

/** Its camera was on its side, so it is shown as 8 × 12. */
export const turnedJpeg = decoded(
  "/9j/4QC8RXhpZgAASUkqAAgAAAAGABIBAwABAAAABgAAABoBBQABAAAAVgAAABsBBQABAAAAXgAAACgBAwABAAAA" +
    "AgAAABMCAwABAAAAAQAAAGmHBAABAAAAZgAAAAAAAAA4YwAA6AMAADhjAADoAwAABgAAkAcABAAAADAyMTABkQcA" +
    "BAAAAAECAwAAoAcABAAAADAxMDABoAMAAQAAAP//AAACoAQAAQAAAAwAAAADoAQAAQAAAAgAAAAAAAAA/9sAQwBQ" +
    "NzxGPDJQRkFGWlVQX3jIgnhubnj1r7mRyP///////////////////////////////////////////////////9sA" +
    "QwFVWlp4aXjrgoLr////////////////////////////////////////////////////////////////////////" +
    "/8IAEQgACAAMAwEiAAIRAQMRAf/EABUAAQEAAAAAAAAAAAAAAAAAAAAC/8QAFQEBAQAAAAAAAAAAAAAAAAAAAQL/" +
    "2gAMAwEAAhADEAAAAZBf/8QAFBABAAAAAAAAAAAAAAAAAAAAEP/aAAgBAQABBQI//8QAFBEBAAAAAAAAAAAAAAAA" +
    "AAAAAP/aAAgBAwEBPwF//8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAAgBAgEBPwF//8QAFBABAAAAAAAAAAAAAAAA" +
    "AAAAEP/aAAgBAQAGPwI//8QAFBABAAAAAAAAAAAAAAAAAAAAEP/aAAgBAQABPyE//9oADAMBAAIAAwAAABD3/8QA" +
    "FBEBAAAAAAAAAAAAAAAAAAAAAP/aAAgBAwEBPxB//8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAAgBAgEBPxB//8QA" +
    "FBABAAAAAAAAAAAAAAAAAAAAEP/aAAgBAQABPxA//9k=",
);

export function pngChunk(kind: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(kind), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A black PNG of one bit a pixel. `comment` is stored in it as plain text. */
export function pngOf(width: number, height: number, comment = ""): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", header),
    pngChunk("tEXt", Buffer.from(`Comment\0${comment}`)),
    pngChunk("IDAT", deflateSync(Buffer.alloc(height * (1 + Math.ceil(width / 8))))),
    pngChunk("IEND", Buffer.alloc(0)),
  ]);
}

/** A GIF with no byte above 127, which is therefore valid UTF-8 too. */
export function asciiGif(canvas: number, frame = canvas, frames = 1): Buffer {
  const square = (side: number): number[] => [side & 255, side >> 8, side & 255, side >> 8];
  const image = Buffer.from([0x2c, 0, 0, 0, 0, ...square(frame), 0, 2, 2, 0x44, 1, 0]);
  return Buffer.concat([
    Buffer.from("GIF89a"),
    Buffer.from([...square(canvas), 0, 0, 0]),
    ...Array.from({ length: frames }, () => image),
    Buffer.from(";"),
  ]);
}

export const asFile = (name: string | undefined, bytes: Buffer) => ({
  name,
  content_base64: bytes.toString("base64"),
});
