import { GIF } from "image-size/types/gif";
import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import { type Frames, gifFrames, jpegHead, pngFrames, webpFrames } from "./picture-frames";
import type { Picture } from "./picture-type";

export type { Picture };

/** A small file can hold a huge picture, and a reader's browser needs four bytes for each pixel. */
const MAX_PIXELS = 50_000_000;
const MAX_SIDE = 65_535;
/** Of all frames together: about a minute of a full HD screen. */
const MAX_ANIMATED_PIXELS = 2_000_000_000;

export type Measured = { picture: Picture; frames: number };

function framed(
  type: Picture["type"],
  canvas: { width: number; height: number },
  { count, right, bottom }: Frames,
): Measured {
  const [width, height] = [Math.max(canvas.width, right), Math.max(canvas.height, bottom)];
  return { picture: { type, width, height }, frames: count };
}

function measureJpeg(head: Uint8Array): Measured {
  const { width, height, orientation = 1 } = JPG.calculate(head);
  const onItsSide = orientation >= 5 && orientation <= 8;
  const shown = onItsSide ? { width: height, height: width } : { width, height };
  return { picture: { type: "image/jpeg", ...shown }, frames: 1 };
}

/** It throws on a file that is cut short or malformed. */
function measureByFormat(bytes: Uint8Array): Measured | undefined {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  switch (bytes[0]) {
    case 0x89:
      return PNG.validate(bytes)
        ? framed("image/png", PNG.calculate(bytes), pngFrames(data))
        : undefined;
    case 0x47:
      return GIF.validate(bytes)
        ? framed("image/gif", GIF.calculate(bytes), gifFrames(data))
        : undefined;
    case 0x52:
      // The length of its first chunk has a NUL, which tells it from text that starts the same.
      return WEBP.validate(bytes) && data.getUint32(16, true) < 2 ** 27
        ? framed("image/webp", WEBP.calculate(bytes), webpFrames(data))
        : undefined;
    case 0xff: {
      const head = JPG.validate(bytes) && jpegHead(bytes, data);
      return head ? measureJpeg(head) : undefined;
    }
    default:
      return undefined;
  }
}

/** It may walk the whole file, so a caller keeps the result. */
export function measurePicture(bytes: Uint8Array): Measured | undefined {
  try {
    const found = measureByFormat(bytes);
    return found && found.frames * found.picture.width * found.picture.height > 0
      ? found
      : undefined;
  } catch {
    return undefined;
  }
}

/** By content alone. An SVG is text, since it can hold scripts. */
export const pictureIn = (bytes: Uint8Array): Picture | undefined => measurePicture(bytes)?.picture;

/** The words for a picture that is over a limit on pixels. */
export function whyTooManyPixels(
  { picture, frames }: Measured,
  name?: string | null,
): string | undefined {
  const { width, height } = picture;
  const [subject, size] = [name ?? "This image", `${width} × ${height} pixels`];
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE)
    return `${subject} is ${size}. An image may have ${MAX_PIXELS / 1e6} million pixels, and ${MAX_SIDE} on a side. Crop it or scale it down.`;
  if (width * height * frames > MAX_ANIMATED_PIXELS)
    return `${subject} has ${frames} frames of ${size}, and at that size may have ${Math.floor(MAX_ANIMATED_PIXELS / (width * height))}. Shorten it or scale it down.`;
  return undefined;
}
