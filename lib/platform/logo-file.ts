import { readFile, stat } from "node:fs/promises";
import { imageSize } from "image-size";

type Shape = { ratio: number; width?: number };

export type LogoFile = Shape & { bytes: Buffer<ArrayBuffer>; mimeType: string };

/** Every reader fetches it, often on a phone. */
const LARGEST_KB = 512;

const MIME_TYPES: Partial<Record<string, string>> = {
  gif: "image/gif",
  ico: "image/x-icon",
  jpg: "image/jpeg",
  png: "image/png",
  svg: "image/svg+xml",
  webp: "image/webp",
};

function measure(bytes: Buffer): Shape & { type?: string } {
  try {
    const { type, width, height } = imageSize(bytes);
    return { type, width, ratio: width && height ? width / height : 1 };
  } catch {
    return { ratio: 1 };
  }
}

/** An SVG may state no size, and may start with more comments than `imageSize` looks past. */
function describe(bytes: Buffer): Shape & { type?: string } {
  const text = bytes.toString().replace(/<!--.*?-->|<\?xml.*?\?>|<!DOCTYPE[^>[]*(\[.*?\])?>/gs, "");
  return /^\s*<svg\s/.test(text) ? { ...measure(Buffer.from(text)), type: "svg" } : measure(bytes);
}

export async function readLogoFile(file: string): Promise<LogoFile> {
  const found = await stat(file);
  if (!found.isFile() || found.size > LARGEST_KB * 1024)
    throw new Error(`must be a file of at most ${LARGEST_KB} KB`);
  const bytes = await readFile(file);
  const { type = "", ...shape } = describe(bytes);
  const mimeType = MIME_TYPES[type];
  if (!mimeType) throw new Error("must be an SVG, PNG, JPEG, WebP, GIF or ICO image");
  return { bytes, mimeType, ...shape };
}
