// All that needs age. It is large, so it is loaded only for an encrypted paste.
import { newSecret } from "@/lib/encryption/age";
import type { GivenPaste } from "@/lib/encryption/clear-paste";
import { decryptPaste, encryptPaste } from "@/lib/encryption/encrypted-paste";
import { PROOF_HEADER, withSecret } from "@/lib/encryption/link";
import { FAULT_WORDS, faultOf, proofOf, WRONG_SECRET } from "@/lib/encryption/secret";
import { LONGEST_TITLE } from "@/lib/pastes/options";
import { textOf } from "@/lib/text/decode";
import { languageId } from "@/lib/text/languages";
import { isPlainUtf8 } from "@/lib/text/plain-utf8";
import { charsetOfFlag } from "./charset-flag";
import { Failure, failureOf, isProblem } from "./failure";
import type { InputFile } from "./input";
import { multipart } from "./multipart";
import {
  bytesOf,
  type Created,
  deletePaste,
  type Paste,
  readCreated,
  type RevealedFile,
  type RevisedFile,
  revisePaste,
  type Settings,
} from "./pastes-api";
import { requestOnce } from "./request-once";
import type { Server } from "./servers";
import type { Target } from "./target";

// Node 20 calls its X25519 experimental, on standard error.
const printers = process.listeners("warning");
process.removeAllListeners("warning").on("warning", (warning) => {
  if (!warning.message.includes("X25519")) for (const print of printers) print(warning);
});

export const proving = (secret: string): Record<string, string> => ({
  [PROOF_HEADER]: proofOf(secret),
});

/** The link's secret, if it can be one. */
export function secretOf({ secret }: Target): string {
  const fault = faultOf(secret);
  if (fault === "missing") {
    const advice = "Give the whole link, in quotes: a shell may cut it at # or &.";
    throw new Failure("input", `${FAULT_WORDS.missing} ${advice}`);
  }
  if (fault) throw new Failure("input", FAULT_WORDS[fault]);
  return secret as string;
}

/** The paste as a site would reveal it, had it never been encrypted. */
export async function decrypted(
  paste: Paste<RevealedFile>,
  secret: string,
): Promise<Paste<RevealedFile>> {
  const clear = await decryptPaste(Buffer.concat(paste.files.map(bytesOf)), secret);
  if (typeof clear === "string")
    throw new Failure(clear === WRONG_SECRET ? "denied" : "gone", clear);
  const files = clear.files.map((file): RevealedFile => {
    const { name, language, charset, image } = file;
    const [labels, bytes] = [{ name, language, charset, image }, Buffer.from(file.bytes)];
    if (!image && isPlainUtf8(file)) return { ...labels, content: bytes.toString() };
    const content = image ? "" : textOf(file);
    return { ...labels, content, content_base64: bytes.toString("base64") };
  });
  return { ...paste, encrypted: true, title: clear.title, files };
}

async function ageFileOf(paste: GivenPaste, secret: string): Promise<Buffer> {
  if ((paste.title?.length ?? 0) > LONGEST_TITLE)
    throw new Failure("input", `The title must have at most ${LONGEST_TITLE} characters.`);
  const ageFile = await encryptPaste(paste, secret);
  if (typeof ageFile === "string") throw new Failure("input", ageFile);
  return Buffer.from(ageFile);
}

const tooOld = ({ origin }: Server): Failure =>
  new Failure("server", `${origin} is too old for encrypted pastes. Nothing readable was sent.`);

function explained(error: unknown, server: Server): unknown {
  const failure = failureOf(error);
  // An older server takes the age file for binary data, and gives no code.
  if (failure.message.includes(", not text.")) return tooOld(server);
  return isProblem(error, "no_encryption") && /sign in/i.test(failure.message)
    ? failure.adding(`Run offcut login ${server.origin}, or set OFFCUT_TOKEN.`)
    : error;
}

/** `createPaste`, with the title, the names and the labels inside the age file. */
export async function createEncrypted(
  server: Server,
  { title, language, charset: label, ...fields }: Record<string, string | undefined>,
  inputs: InputFile[],
): Promise<Created> {
  if (language !== undefined && language !== "auto" && !languageId(language)) {
    const advice = "Leave it out to have it detected.";
    throw new Failure("input", `"${language}" is not a language that Offcut knows. ${advice}`);
  }
  const charset = await charsetOfFlag(label);
  const files = inputs.map(({ name, bytes }) => ({
    name,
    language,
    charset,
    bytes: new Uint8Array(bytes),
  }));
  const secret = await newSecret();
  const bytes = await ageFileOf({ title, files }, secret);
  const { headers, body } = multipart(fields, [{ name: null, bytes }]);
  const { isEncrypted, ...created } = await requestOnce(
    server,
    { method: "POST", path: "/", headers: { ...headers, ...proving(secret) }, body },
    (answer) => {
      const paste = readCreated(answer);
      return paste && { ...paste, isEncrypted: "x-encrypted" in answer.headers };
    },
  ).catch((error: unknown) => {
    throw explained(error, server);
  });
  if (isEncrypted) return { ...created, url: withSecret(created.url, secret) };

  // A short age file can pass for text, which no browser would then decrypt.
  const issuer = { origin: server.origin, token: created.delete_token };
  await deletePaste({ server: issuer, key: created.paste_id }).catch(() => {});
  throw tooOld(server);
}

/** `revisePaste`, under the secret that the paste has, so that its link goes on working. */
export async function reviseEncrypted(
  target: Target,
  { title, files, ...others }: Settings & { files: RevisedFile[]; base_revision: number },
): Promise<Paste> {
  const secret = secretOf(target);
  const given = files.map((file) => ({
    name: file.name,
    language: file.language,
    charset: "charset" in file ? file.charset : undefined,
    bytes: new Uint8Array(bytesOf(file)),
  }));
  const ageFile = await ageFileOf({ title, files: given }, secret);
  const file = { name: null, language: null, content_base64: ageFile.toString("base64") };
  return revisePaste(target, { ...others, files: [file] }, proving(secret)).catch(
    (error: unknown) => {
      throw explained(error, target.server);
    },
  );
}
