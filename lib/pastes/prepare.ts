import { collectIfLarge } from "@/lib/limits/large-work";
import { type Measured, measurePicture, type Picture, whyTooManyPixels } from "@/lib/text/picture";
import { languageOf } from "@/lib/text/detect/language-of";
import { recognise } from "./charset";
import type { DraftFile } from "./draft";
import { MAX_FILES } from "./most-files";
import { distinctFileNames } from "./names";
import { type CreateRefusal, invalid } from "./refusal";
import type { LoadedFile } from "./sealed-text";

export type PreparedFile = {
  name: string | null;
  language: string | null;
  charset: string;
  bytes: Uint8Array;
  image?: Picture | null;
};

export const TOO_MANY_FILES = invalid(`A paste can have at most ${MAX_FILES} files.`);

const UNSOUND = "It is damaged or cut short, so it cannot be shown.";

export const sizeOf = (files: DraftFile[]): number =>
  files.reduce((sum, { content }) => sum + Buffer.byteLength(content), 0);

/** Why no new picture may come in, and the files that the paste has already. */
export type PictureRule = { whyNot: string | undefined; held?: LoadedFile[] };

/** Bytes that the paste holds stay what they are, whatever has become of their sender's plan. */
function admitPicture(
  { bytes, name }: Pick<PreparedFile, "bytes" | "name">,
  measured: Measured | undefined,
  { whyNot, held = [] }: PictureRule,
): { image?: Picture } | CreateRefusal {
  // A damaged file has no bytes, which would equal those of any empty one.
  const same = held.find((file) => file.size === bytes.length && file.bytes.equals(bytes));
  if (same) return { image: same.image ?? undefined };
  if (!measured) return {};
  const image = measured.picture;
  if (whyNot) return { refused: "not_text", fileName: name, mimeType: image.type, why: whyNot };
  const detail = whyTooManyPixels(measured, name);
  return detail ? { refused: "too_many_pixels", detail } : { image };
}

/** Checks that a draft's files are text or pictures within the limit, and settles their names and labels. */
export async function prepareFiles(
  files: DraftFile[],
  maxBytes: number,
  pictures: PictureRule,
): Promise<PreparedFile[] | CreateRefusal> {
  if (files.length > MAX_FILES) return TOO_MANY_FILES;
  const size = sizeOf(files);
  if (size === 0) return { refused: "empty" };
  if (size > maxBytes) return { refused: "too_large", maxBytes };

  await collectIfLarge(size);
  const given = files.map((file) => {
    const bytes = typeof file.content === "string" ? Buffer.from(file.content) : file.content;
    return { ...file, bytes, measured: measurePicture(bytes) };
  });
  const names = distinctFileNames(
    given.map(({ name }) => name),
    given.map(({ measured }) => measured?.picture),
  );
  const prepared: PreparedFile[] = [];
  for (const [index, { content, language, bytes, measured, ...charsets }] of given.entries()) {
    const name = names[index] ?? null;
    const typed = typeof content === "string";
    if (typed && !content.isWellFormed()) {
      return invalid("The text holds half of a surrogate pair, which UTF-8 cannot store.");
    }
    // Before any charset is believed, or one could pass a picture off as text.
    const picture = admitPicture({ bytes, name }, measured, pictures);
    if ("refused" in picture) return picture;
    if (picture.image) {
      prepared.push({ name, language: null, charset: "utf-8", bytes, image: picture.image });
      continue;
    }
    const kind = typed ? { charset: "utf-8" } : await recognise(bytes, charsets);
    if ("mimeType" in kind) {
      const why = kind.mimeType.startsWith("image/") ? (pictures.whyNot ?? UNSOUND) : undefined;
      return { refused: "not_text", fileName: name, mimeType: kind.mimeType, why };
    }

    const file = { name, charset: kind.charset, bytes };
    prepared.push({ ...file, language: languageOf(file, language) });
  }
  return prepared;
}
