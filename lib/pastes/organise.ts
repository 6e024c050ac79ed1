// Tags and pins are for the owner alone. No reader can tell that they changed, so a change adds no
// revision, uses no quota and purges no cache.
import { isDeepStrictEqual } from "node:util";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { isKey } from "./key";
import { lockOwn } from "./lock-own";
import { ownerOptionsIn } from "./option-columns";
import type { OwnerOptions } from "./options";
import { type Invalid, invalid } from "./refusal";
import { reindex } from "./search-entry";
import { cleanTags, MOST_TAGS, objectionTo, type TagChange, tagsAfter } from "./tags";

/** How many of the keys were the owner's pastes, whether or not they needed the change. */
type Reached = { count: number };

export const reorganises = (changes: Partial<OwnerOptions>, paste: OwnerOptions): boolean =>
  !isDeepStrictEqual({ ...paste, ...ownerOptionsIn(changes) }, paste);

/** Replaces the options that are given. */
export async function organise(
  ownerId: string,
  keys: string[],
  options: Partial<OwnerOptions>,
): Promise<Reached> {
  const reached = await platform().db.$transaction(async (transaction) => {
    const own = (await lockOwn(transaction, ownerId, keys.filter(isKey))).map(({ key }) => key);
    if (options.tags) await reindex(transaction, own);
    return transaction.paste.updateMany({
      where: { key: { in: own } },
      data: ownerOptionsIn(options),
    });
  });
  nudge("index");
  return reached;
}

export const setPinned = (ownerId: string, keys: string[], pinned: boolean): Promise<Reached> =>
  organise(ownerId, keys, { pinned });

function tooManyTags(name: string, others: number): Invalid {
  const which = others > 0 ? `“${name}” and ${others} more` : `“${name}”`;
  return invalid(`${which} would have more than ${MOST_TAGS} tags, so nothing was changed.`);
}

/** Changes all of them or none. `tagsIn` makes either list from a typed line. */
export async function changeTags(
  ownerId: string,
  keys: string[],
  given: TagChange,
): Promise<Reached | Invalid> {
  const change = { add: cleanTags(given.add ?? []), remove: cleanTags(given.remove ?? []) };
  if (change.add.length + change.remove.length === 0) return invalid("Type a tag first.");
  const objection = objectionTo(change.add);
  if (objection) return invalid(`${objection}.`);

  const reached = await platform().db.$transaction(async (transaction) => {
    const own = await lockOwn(transaction, ownerId, keys.filter(isKey));
    const changed = own.flatMap((paste) => {
      const tags = tagsAfter(paste.tags, change);
      return isDeepStrictEqual(tags, paste.tags) ? [] : { ...paste, tags };
    });
    const [full, ...others] = changed.filter(({ tags }) => tags.length > MOST_TAGS);
    if (full) return tooManyTags(full.title ?? full.key, others.length);

    await transaction.$executeRaw`
      UPDATE "Paste" SET tags = given.tags
      FROM json_to_recordset(${JSON.stringify(changed)}::text::json) given(key text, tags text[])
      WHERE "Paste".key = given.key`;
    await reindex(
      transaction,
      changed.map(({ key }) => key),
    );
    return { count: own.length };
  });
  nudge("index");
  return reached;
}
