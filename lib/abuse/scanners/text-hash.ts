import { createHash, hash } from "node:crypto";
import { textOf } from "@/lib/text/decode";
import type { ScannedFile } from "./finding";

export type HashedFile = Omit<ScannedFile, "name">;

const sha256 = (data: string | Uint8Array): string => hash("sha256", data);

/** No piece ends inside a character or a run of white space. */
const PIECE = /.{1,8192}\s*/gsu;

/** By pieces, since each replacement takes memory, and a large text's would end the thread. */
function hashWithSpacesFolded(text: string): string {
  const digest = createHash("sha256");
  for (const [piece] of text.matchAll(PIECE)) digest.update(piece.replace(/\s{2,}|[^\S ]/g, " "));
  return digest.digest("hex");
}

/** Of the bytes, as `sha256sum` gives it, and of the text with case and white space folded. */
export function hashesOf(file: HashedFile): string[] {
  if (file.image) return [sha256(file.bytes)];
  const text = textOf(file).trim().toLowerCase();
  // Otherwise blocking one blank file would block every paste that has one, or is new and live.
  if (file.bytes.length === 0) return [];
  return [...new Set([sha256(file.bytes), ...(text ? [hashWithSpacesFolded(text)] : [])])];
}

/** Several files as one, so that blocking them together blocks none of them alone. */
export const joinFiles = (files: HashedFile[]): HashedFile =>
  (files.length === 1 ? files[0] : undefined) ?? {
    bytes: Buffer.from(
      files.map((file) => (file.image ? sha256(file.bytes) : textOf(file))).join("\n"),
    ),
    charset: "utf-8",
  };
