import { hash } from "node:crypto";
import { textOf } from "@/lib/text/decode";
import type { ScannedFile } from "./finding";

export type HashedFile = Omit<ScannedFile, "name">;

const sha256 = (data: string | Uint8Array): string => hash("sha256", data);

/** Of the bytes, as `sha256sum` gives it, and of the text with case and white space folded. */
export function hashesOf(file: HashedFile): string[] {
  if (file.image) return [sha256(file.bytes)];
  const folded = textOf(file)
    .trim()
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, " ");
  // Otherwise blocking one blank file would block every paste that has one, or is new and live.
  const forms = [file.bytes, folded].filter((form) => form.length > 0);
  return [...new Set(forms.map(sha256))];
}

/** Several files as one, so that blocking them together blocks none of them alone. */
export const joinFiles = (files: HashedFile[]): HashedFile =>
  (files.length === 1 ? files[0] : undefined) ?? {
    bytes: Buffer.from(
      files.map((file) => (file.image ? sha256(file.bytes) : textOf(file))).join("\n"),
    ),
    charset: "utf-8",
  };
