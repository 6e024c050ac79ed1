import { newSecret } from "@/lib/encryption/age";
import { decryptPaste, encryptPaste } from "@/lib/encryption/encrypted-paste";
import { proofOf } from "@/lib/encryption/secret";
import { decryptedViewOf } from "./decrypted-view";
import { type Content, FAILED, type Job, type Jobs } from "./jobs";

async function bytesOf(content: Content): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof Blob) return new Uint8Array(await content.arrayBuffer());
  return content as Uint8Array<ArrayBuffer>;
}

const JOBS: Jobs = {
  async encrypt({ title, files: given }, known) {
    const secret = known ?? (await newSecret());
    const files = await Promise.all(
      given.map(async ({ content, ...labels }) => ({ ...labels, bytes: await bytesOf(content) })),
    );
    const ageFile = await encryptPaste({ title, files }, secret);
    return typeof ageFile === "string" ? ageFile : { secret, proof: proofOf(secret), ageFile };
  },
  decrypt: async (ageFile, secret) => decryptPaste(await bytesOf(ageFile), secret),
  async view(ageFile, secret, link) {
    const paste = await JOBS.decrypt(ageFile, secret);
    return typeof paste === "string" ? paste : decryptedViewOf(paste, link);
  },
};

/** These are handed over, where a copy would hold up the page. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  return value instanceof Object ? Object.values(value).flatMap(buffersIn) : [];
}

async function run({ name, given }: Job): Promise<void> {
  const work = JOBS[name] as (...given: unknown[]) => Promise<unknown>;
  const answer = await work(...given).catch(() => FAILED);
  postMessage(answer, { transfer: buffersIn(answer) });
}

// The page hears of an error, but not of a rejected promise.
addEventListener("message", ({ data }: MessageEvent<Job>) => void run(data).catch(reportError));
postMessage({ loaded: true });
