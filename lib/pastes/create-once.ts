import { subtle } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Limited } from "@/lib/limits/limits";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import type { Actor } from "./actor";
import { guestQuotaSpent } from "./allowance";
import { type Created, type CreateOptions, createPaste } from "./create";
import type { Draft } from "./draft";
import { ALL_OPTIONS, mapOptions } from "./options";
import { findReceipt, type Receipt, receiptRow, type Slot, slotOf } from "./receipts";
import type { CreateRefusal } from "./refusal";

type Outcome = (Created & { repeated?: true }) | CreateRefusal;

const lastTries = oncePerProcess("creates-by-key", () => new Map<string, Promise<unknown>>());

/** A repeat waits for the try before it, so that the two do not each take a unit of quota. */
async function afterEarlierTries<T>({ id }: Slot, work: () => Promise<T>): Promise<T> {
  const result = (lastTries.get(id) ?? Promise.resolve()).then(work, work);
  lastTries.set(id, result);
  try {
    return await result;
  } finally {
    if (lastTries.get(id) === result) lastTries.delete(id);
  }
}

/** WebCrypto hashes off the main thread. */
const digest = async (content: string | Uint8Array): Promise<string> =>
  Buffer.from(await subtle.digest("SHA-256", Buffer.from(content))).toString("base64");

/** What is absent counts as null, and the order of fields for nothing. */
const givenFields = (fields: object): unknown[] =>
  Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== null)
    .sort(([a], [b]) => (a < b ? -1 : 1));

/** Any other option counts only when it is not at its default, so adding one changes no fingerprint. */
const ALWAYS_COUNTED = new Set(["ttlSeconds", "burnAfterReading", "visibility"]);

/** Of the draft and not the request, whose multipart boundary changes from one try to the next. */
async function fingerprintOf({ files, ...options }: Draft): Promise<string> {
  const uncounted = mapOptions(ALL_OPTIONS, "key", ({ key, byDefault }) =>
    !ALWAYS_COUNTED.has(key) && isDeepStrictEqual(options[key], byDefault) ? null : undefined,
  );
  const parts = [givenFields({ ...options, ...uncounted })];
  for (const file of files)
    parts.push(givenFields({ ...file, content: await digest(file.content) }));
  return digest(JSON.stringify(parts));
}

/** What the actor made under this key within the last day. */
export async function createdUnder(
  idempotencyKey: string,
  actor: Actor,
): Promise<Created | undefined> {
  const slot = slotOf(idempotencyKey, actor);
  return (await afterEarlierTries(slot, () => findReceipt(slot)))?.created;
}

/** For before a body is read. A repeat needs no quota, and may be of the paste that took the last. */
export async function turnedAway(
  actor: Actor,
  idempotencyKey: string | undefined,
): Promise<Limited | undefined> {
  const spent = await guestQuotaSpent(actor);
  return spent && idempotencyKey && (await createdUnder(idempotencyKey, actor)) ? undefined : spent;
}

/**
 * Creates the paste, unless the key has made one: then it gives that answer again, whatever has
 * become of the paste. A refusal is not remembered.
 */
export async function createOnce(
  draft: Draft,
  actor: Actor,
  idempotencyKey: string | undefined,
  create = (options?: CreateOptions): Promise<Outcome> => createPaste(draft, actor, options),
): Promise<Outcome> {
  if (idempotencyKey === undefined) return create();
  const slot = slotOf(idempotencyKey, actor);
  const fingerprint = await fingerprintOf(draft);
  const answerBy = (receipt: Receipt): Outcome =>
    receipt.fingerprint === fingerprint
      ? { ...receipt.created, repeated: true }
      : { refused: "key_reused" };

  return afterEarlierTries(slot, async () => {
    const earlier = await findReceipt(slot);
    if (earlier) return answerBy(earlier);
    const outcome = await create({
      receiptOf: (created) => receiptRow(slot, { fingerprint, created }),
    });
    // A try on another server may have taken the key meanwhile, or the alias, or the quota.
    const rival = "refused" in outcome && (await findReceipt(slot));
    return rival ? answerBy(rival) : outcome;
  });
}
