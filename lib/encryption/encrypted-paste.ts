// Work that grows with the text: a page calls these in a worker.
import { MAX_FILES } from "@/lib/pastes/most-files";
import { LARGEST_PASTE } from "@/lib/platform/largest-paste";
import { decrypt, encrypt } from "./age";
import { pack, TOO_LARGE, TOO_MANY, unpack } from "./archive";
import { type ClearPaste, type GivenPaste, MOST_LABEL_LENGTH, settleLabels } from "./clear-paste";
import { WRONG_SECRET } from "./secret";

/** The age file that the site stores. A string says why there can be none. */
export async function encryptPaste(
  given: GivenPaste,
  secret: string,
): Promise<Uint8Array<ArrayBuffer> | string> {
  const size = given.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (size === 0) return "The paste is empty.";
  if (size > LARGEST_PASTE) return TOO_LARGE;
  if (given.files.length > MAX_FILES) return TOO_MANY;
  if (
    [given.title, ...given.files.map(({ name }) => name)].some(
      (label) => label && label.length > MOST_LABEL_LENGTH,
    )
  )
    return `A title or a file name can have at most ${MOST_LABEL_LENGTH} characters.`;
  const paste = await settleLabels(given);
  const objection = paste.files.find((file) => file.objection)?.objection;
  return objection ?? encrypt(pack(paste), secret);
}

/** For a secret without a `faultOf`. A string says why the file does not open. */
export async function decryptPaste(file: Uint8Array, secret: string): Promise<ClearPaste | string> {
  const zip = await decrypt(file, secret);
  if (!zip) return WRONG_SECRET;
  const given = unpack(zip);
  return typeof given === "string" ? given : settleLabels(given);
}
