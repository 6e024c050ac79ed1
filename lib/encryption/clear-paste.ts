// The site cannot see an encrypted paste's files, so whoever has the secret settles their labels.
import { cleanLabel, distinctFileNames } from "@/lib/pastes/names";
import { charsetOfLabel } from "@/lib/text/charset-names";
import { languageOf } from "@/lib/text/detect/language-of";
import { measurePicture, type Picture, whyTooManyPixels } from "@/lib/text/picture";
import { recognise } from "@/lib/text/recognise";
import { notTextWords } from "@/lib/text/binary";

/** What is left out is detected. */
export type GivenFile = {
  name?: string | null;
  language?: string | null;
  charset?: string;
  bytes: Uint8Array<ArrayBuffer>;
};

export type GivenPaste = { title?: string | null; files: GivenFile[] };

export type ClearFile = {
  name: string | null;
  /** Null for a picture. */
  language: string | null;
  charset: string;
  bytes: Uint8Array<ArrayBuffer>;
  image?: Picture;
  /** Why no paste should hold it. A reader still gets it, as text, since it may be the only copy. */
  objection?: string;
};

export type ClearPaste = { title: string | null; files: ClearFile[] };

export const MOST_LABEL_LENGTH = 255;

/** From the front, so that a name keeps its extension. */
const shortName = (name?: string | null): string | undefined => name?.slice(-MOST_LABEL_LENGTH);

export async function settleLabels({ title, files }: GivenPaste): Promise<ClearPaste> {
  const measures = files.map(({ bytes }) => measurePicture(bytes));
  const names = distinctFileNames(
    files.map(({ name }) => shortName(name)),
    measures.map((measured) => measured?.picture),
  );

  async function settle({ bytes, ...given }: GivenFile, at: number): Promise<ClearFile> {
    const [name = null, measured] = [names[at], measures[at]];
    const asText = { name, language: "text", charset: "utf-8", bytes };
    if (measured) {
      const objection = whyTooManyPixels(measured, name);
      return objection
        ? { ...asText, objection }
        : { ...asText, language: null, image: measured.picture };
    }
    const kind = await recognise(bytes, { charset: charsetOfLabel(given.charset ?? "") });
    if ("mimeType" in kind)
      return { ...asText, objection: notTextWords({ fileName: name, ...kind }) };
    const file = { name, bytes, ...kind };
    return { ...file, language: languageOf(file, given.language) };
  }

  return {
    title: cleanLabel(title?.slice(0, MOST_LABEL_LENGTH)),
    files: await Promise.all(files.map(settle)),
  };
}
