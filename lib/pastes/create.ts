import { refund, spend } from "@/lib/limits/limits";
import { hashPassword } from "@/lib/platform/password";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";
import type { Actor } from "./actor";
import { createCharges, maxPasteBytes } from "./allowance";
import type { Draft } from "./draft";
import { newKey } from "./key";
import { cleanLabel } from "./names";
import { type PreparedFile, prepareFiles, sizeOf } from "./prepare";
import type { CreateRefusal } from "./refusal";
import { insertPasteRow } from "./rows";
import { newTextKey, storeText, wrapTextKey } from "./sealed-text";

export type Created = { key: string; expiresAt: Date | null; deleteToken: string };

const KEY_ATTEMPTS = 5;

/**
 * Objects first, then the row. Should the commit fail, the objects stay: it may have gone through
 * after all, and without a row they are unreadable.
 */
async function save(draft: Draft, prepared: PreparedFile[]): Promise<Created> {
  const textKey = newTextKey();
  const deleteToken = newToken();
  const passwordHash = draft.password ? await hashPassword(draft.password) : null;
  const files = await Promise.all(
    prepared.map(async ({ bytes, ...labels }) => ({
      ...labels,
      size: bytes.length,
      objectId: await storeText(bytes, textKey),
    })),
  );
  const createdAt = new Date();
  const expiresAt =
    draft.ttlSeconds === null ? null : new Date(createdAt.getTime() + draft.ttlSeconds * 1000);

  for (let attempt = 0; attempt < KEY_ATTEMPTS; attempt++) {
    const key = newKey();
    const inserted = await insertPasteRow({
      key,
      ownerId: null,
      visibility: draft.visibility,
      title: cleanLabel(draft.title),
      burnAfterReading: draft.burnAfterReading,
      passwordHash,
      deleteTokenHash: hashToken(deleteToken),
      wrappedKey: wrapTextKey(textKey, key),
      createdAt,
      expiresAt,
      files,
    });
    if (inserted) return { key, expiresAt, deleteToken };
  }
  throw new Error(`${KEY_ATTEMPTS} random keys in a row were taken`);
}

/** Every way in ends here. Resolves once the paste is durable; anything else uses no quota. */
export async function createPaste(draft: Draft, actor: Actor): Promise<Created | CreateRefusal> {
  if (draft.visibility === "private") return { refused: "account_required" };
  const files = await prepareFiles(draft.files, maxPasteBytes());
  if ("refused" in files) return files;
  if (!(await platform().hasRoomFor(sizeOf(draft.files)))) return { refused: "disk_full" };

  const charges = createCharges(actor);
  const limited = await spend(...charges);
  if (limited) return limited;
  try {
    return await save(draft, files);
  } catch (error) {
    await refund(...charges);
    throw error;
  }
}
