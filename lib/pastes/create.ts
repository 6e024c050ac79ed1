import { hashInTurn } from "@/lib/limits/hashing";
import { addressHashOf } from "@/lib/limits/restrictions";
import { metrics, timed } from "@/lib/platform/metrics";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { hashToken, newToken } from "@/lib/platform/token";
import { type Actor, queueOf } from "./actor";
import { allowedTtl, maxPasteBytes, mayPaste, withinAllowance } from "./allowance";
import { chooseAudience, type ChosenAudience, hasTeamGone, NOT_IN_TEAM } from "./choose-audience";
import { discardObjects } from "./cleanup";
import { type Draft, expiryAfter } from "./draft";
import { lacksProof, prepareEncrypted, unfitForEncrypted } from "./encrypted";
import { isKey, newKey } from "./key";
import { sealChunks } from "./live/chunks";
import { type LiveStart, prepareLive } from "./live/start";
import { cleanLabel } from "./names";
import { columnsOf } from "./option-columns";
import { DEFAULTS } from "./options";
import { reorganises } from "./organise";
import { whyNoPictures } from "./pictures";
import { type PreparedFile, prepareFiles, sizeOf } from "./prepare";
import type { CreateRefusal } from "./refusal";
import { insertPasteRow, type NewPasteRow, type ReceiptRow } from "./rows";
import { newTextKey, storeFiles, wrapTextKey } from "./sealed-text";

export type Created = {
  key: string;
  createdAt: Date;
  expiresAt: Date | null;
  deleteToken: string;
  /** The most that a live paste may grow to. */
  maxSize?: number;
};

export type CreateOptions = {
  /** The paste gets the first of these that is free. */
  keys?: Iterable<string>;
  /** What to commit together with the paste. */
  receiptOf?: (created: Created) => ReceiptRow;
};

const KEY_ATTEMPTS = 5;

export function* randomKeys(next: () => string): Generator<string> {
  for (let attempt = 0; attempt < KEY_ATTEMPTS; attempt++) yield next();
  throw new Error(`${KEY_ATTEMPTS} random keys in a row were taken`);
}

async function storeText(
  text: PreparedFile[] | LiveStart,
  textKey: Uint8Array,
): Promise<Pick<NewPasteRow, "files" | "liveFile" | "chunks">> {
  return "liveFile" in text
    ? { files: [], liveFile: text.liveFile, chunks: sealChunks(text.opening, 0, textKey) }
    : { files: await storeFiles(text, textKey) };
}

/**
 * Objects first, then the row. Should the commit fail, the objects stay: it may have gone through
 * after all, and without a row they are unreadable.
 */
async function save(
  draft: Draft,
  audience: ChosenAudience,
  prepared: PreparedFile[] | LiveStart,
  actor: Actor,
  { keys = randomKeys(newKey), receiptOf }: CreateOptions,
): Promise<Created | CreateRefusal> {
  const ownerId = actor.member?.id ?? null;
  const textKey = newTextKey();
  const deleteToken = newToken();
  const columns = columnsOf({ ...DEFAULTS, ...draft });
  const lock = draft.password
    ? await hashInTurn(queueOf(actor), draft.password)
    : { passwordHash: null };
  if ("refused" in lock) return lock;
  const text = await storeText(prepared, textKey);
  const createdAt = new Date();
  const expiresAt = expiryAfter(allowedTtl(actor, draft.ttlSeconds), createdAt);

  for (const key of keys) {
    const created = { key, createdAt, expiresAt, deleteToken, maxSize: text.liveFile?.maxSize };
    const receipt = receiptOf?.(created);
    const inserted = await insertPasteRow({
      key,
      ownerId,
      state: "live",
      revision: 1,
      viewsUsed: 0,
      hiddenBy: null,
      hiddenReason: null,
      listedAt: null,
      teamSince: 1,
      ...columns,
      // A name that is chosen later must not appear on it. A short link shows none.
      signed: columns.signed && Boolean(actor.member?.name) && isKey(key),
      ...audience,
      passwordHash: lock.passwordHash,
      deleteTokenHash: hashToken(deleteToken),
      keyProofHash: draft.keyProof === undefined ? null : hashToken(draft.keyProof),
      wrappedKey: wrapTextKey(textKey, key),
      createdAt,
      expiresAt,
      run: draft.live
        ? { command: cleanLabel(draft.live.command), tokenId: actor.member?.narrowToken?.id }
        : null,
      ...text,
      addressHash: addressHashOf(actor.network),
      receipt,
    });
    if (inserted) return created;
    if (receipt && (await platform().db.receipt.count({ where: { id: receipt.id } }))) {
      await discardObjects(text.files);
      return { refused: "key_reused" };
    }
    if (await hasTeamGone(platform().db, audience)) {
      await discardObjects(text.files);
      return NOT_IN_TEAM;
    }
  }
  await discardObjects(text.files);
  return { refused: "alias_taken" };
}

async function prepare(
  draft: Draft,
  actor: Actor,
): Promise<PreparedFile[] | LiveStart | CreateRefusal> {
  const maxBytes = maxPasteBytes(actor);
  if (draft.keyProof !== undefined)
    return unfitForEncrypted(draft) ?? prepareEncrypted(draft, actor.member, maxBytes);
  const unproven = lacksProof(draft);
  if (unproven) return unproven;
  return draft.live
    ? prepareLive(draft, maxBytes)
    : prepareFiles(draft.files, maxBytes, { whyNot: whyNoPictures(actor.member) });
}

/** Every way in ends here. Resolves once the paste is durable; anything else uses no quota. */
export async function createPaste(
  draft: Draft,
  actor: Actor,
  options: CreateOptions = {},
): Promise<Created | CreateRefusal> {
  if (!mayPaste(actor)) return { refused: "members_only" };
  const audience = await chooseAudience(draft, actor.member);
  if ("refused" in audience) return audience;
  if (!actor.member && reorganises(draft, DEFAULTS))
    return { refused: "account_required", toOrganise: true };
  const files = await prepare(draft, actor);
  if ("refused" in files) return files;
  const size = sizeOf(draft.files);
  const created = await timed(metrics.writeSeconds, () =>
    withinAllowance(actor, size, () => save(draft, audience, files, actor, options)),
  );
  if ("refused" in created) return created;
  metrics.pasteBytes.observe(size);
  nudge("scan");
  if (actor.member) nudge("index");
  return created;
}
