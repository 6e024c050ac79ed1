// What an encrypted paste holds: a zip of its files, and their labels in `.offcut.json`.
import { zipSync, type ZippableFile } from "fflate";
import { MAX_FILES } from "@/lib/pastes/most-files";
import { distinctFileNames, portableFileName } from "@/lib/pastes/names";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { extensionOf } from "@/lib/text/picture-type";
import type { ClearPaste, GivenFile, GivenPaste } from "./clear-paste";
import { type Entry, unzip, type UnzipFault } from "./unzip";

const LABELS = ".offcut.json";
const MOST_LABEL_BYTES = 256 * 1024;

/** The zip is made from an object, which cannot have the second of these as a key. */
const RESERVED = [LABELS, "__proto__"];

/** Made on Unix, so that `unzip` takes names as they are, and leaves files to their owner alone. */
const PRIVATE_FILE = { os: 3, attrs: 0o100600 * 0x10000 };

export const TOO_LARGE = `An encrypted paste can hold at most ${LARGEST_PASTE / 1024 / 1024} MB of files, and this one has more.`;
export const TOO_MANY = `A paste can have at most ${MAX_FILES} files, and this one has more.`;

const FAULTS: Record<UnzipFault, string> = {
  too_large: TOO_LARGE,
  too_many: TOO_MANY,
  unsupported: "The key fits, but the zip inside has a password, or is not packed with Deflate.",
  unreadable: "The key fits, but what it opens is not a zip of files.",
};

export function pack({ title, files }: ClearPaste): Uint8Array {
  const wanted = files.map(({ name, image }) =>
    portableFileName(name ?? `paste.${extensionOf(image)}`),
  );
  const paths = distinctFileNames([...RESERVED, ...wanted]).slice(RESERVED.length);
  const labels = files.map(({ name, language, charset }, at) => ({
    path: paths[at],
    name,
    language,
    charset,
  }));
  const entries = files.map(({ bytes, image }, at): [string, ZippableFile] => [
    String(paths[at]),
    [bytes, { level: image ? 0 : 6 }],
  ]);
  const json = new TextEncoder().encode(`${JSON.stringify({ title, files: labels }, null, 2)}\n`);
  return zipSync({ ...Object.fromEntries(entries), [LABELS]: json }, PRIVATE_FILE);
}

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => Object(value) as Fields;

const textIn = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

/** Anyone can make the zip, so labels that are absent or make no sense cost only themselves. */
function labelsIn(entry: Entry | undefined): Fields {
  if (!entry || entry.bytes.length > MOST_LABEL_BYTES) return {};
  try {
    return fieldsOf(JSON.parse(new TextDecoder().decode(entry.bytes)));
  } catch {
    return {};
  }
}

/** A string says why there is no paste. */
export function unpack(zip: Uint8Array): GivenPaste | string {
  const entries = unzip(zip, { bytes: LARGEST_PASTE + MOST_LABEL_BYTES, files: MAX_FILES + 1 });
  if (typeof entries === "string") return FAULTS[entries];
  const labels = labelsIn(entries.find(({ path }) => path === LABELS));
  const listed = Array.isArray(labels.files) ? labels.files.map(fieldsOf) : [];

  const files = entries
    .filter(({ path }) => path !== LABELS)
    .map((entry) => ({ ...entry, place: listed.findIndex(({ path }) => path === entry.path) }))
    .sort((a, b) => (a.place < 0 || b.place < 0 ? b.place - a.place : a.place - b.place))
    .map(({ path, bytes, place }): GivenFile => {
      const { name, language, charset } = listed[place] ?? {};
      return {
        name: name === null ? null : (textIn(name) ?? path),
        language: textIn(language),
        charset: textIn(charset),
        bytes,
      };
    });
  if (files.length > MAX_FILES) return TOO_MANY;
  return files.length > 0 ? { title: textIn(labels.title), files } : FAULTS.unreadable;
}
