import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { distinctFileNames, portableFileName } from "@/lib/pastes/names";
import { pictureIn } from "@/lib/text/picture";
import { extensionOf } from "@/lib/text/picture-type";
import { failureOf } from "./failure";

type NamedBytes = { name: string | null; bytes: Buffer };

type Written = { folder: string; paths: string[] };

/** Writes files to a new folder that only its owner can enter. No name can lead out of it. */
export async function writePrivately(files: NamedBytes[]): Promise<Written> {
  const folder = await mkdtemp(path.resolve(tmpdir(), "offcut-"));
  const images = files.map(({ bytes }) => pictureIn(bytes));
  const names = distinctFileNames(
    files.map(({ name }) => name && portableFileName(name)),
    images,
  );
  const paths = await Promise.all(
    files.map(async ({ bytes }, index) => {
      const file = path.join(folder, names[index] ?? `paste.${extensionOf(images[index])}`);
      await writeFile(file, bytes, { flag: "wx", mode: 0o600 });
      return file;
    }),
  );
  return { folder, paths };
}

export const placeOf = ({ folder, paths: [first, second] }: Written): string =>
  first && !second ? first : folder;

/** Saves text that cannot be had again, and gives the sentence that says where. */
export const keep = (subject: string, files: NamedBytes[]): Promise<string> =>
  writePrivately(files).then(
    (written) => `${subject} is kept in ${placeOf(written)}`,
    (error: unknown) => `${subject} could not be kept: ${failureOf(error).message}`,
  );
