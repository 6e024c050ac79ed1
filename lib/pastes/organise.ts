// Tags and pins are for the owner and the team alone. No reader can tell that they changed, so a change adds no
// revision, uses no quota and purges no cache.
import { isDeepStrictEqual } from "node:util";
import { type Limited, spend } from "@/lib/limits/limits";
import { nudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { isKey } from "./key";
import { lockOwn } from "./lock-own";
import { ownerOptionsIn } from "./option-columns";
import type { OwnerOptions } from "./options";
import { type Invalid, invalid } from "./refusal";
import type { Insider } from "./rights";
import { reindex } from "./search-entry";
import { cleanTags, mergeTags, MOST_TAGS, objectionTo, type TagChange, tagsAfter } from "./tags";

export type Organising = Partial<OwnerOptions> & {
  /** The tags that `tags` was made from. What has changed since then is kept. */
  baseTags?: string[];
  /** Comes after `tags`, and leaves every other tag alone. */
  retag?: TagChange;
};

/** How many of the keys were the owner's pastes, whether or not they needed the change. */
type Reached = { count: number };

export function organised(paste: OwnerOptions, changes: Organising): OwnerOptions {
  const { tags, baseTags = paste.tags, retag = {} } = changes;
  const merged = tags ? mergeTags(baseTags, tags, paste.tags) : paste.tags;
  return { ...ownerOptionsIn(paste), ...ownerOptionsIn(changes), tags: tagsAfter(merged, retag) };
}

export const reorganises = (changes: Organising, paste: OwnerOptions): boolean =>
  !isDeepStrictEqual(organised(paste, changes), ownerOptionsIn(paste));

export function tooManyTags(
  pastes: { key: string; title: string | null; tags: string[] }[],
): Invalid | undefined {
  const [full, ...others] = pastes.filter(({ tags }) => tags.length > MOST_TAGS);
  if (!full) return undefined;
  const more = others.length > 0 ? ` and ${others.length} more` : "";
  return invalid(
    `“${full.title ?? full.key}”${more} would have more than ${MOST_TAGS} tags, so nothing was changed.`,
  );
}

/** Changes all of the owner's pastes among `keys`, or none. Gives each one's options as they now are. */
export async function organise(
  member: Insider,
  keys: string[],
  changes: Organising,
): Promise<OwnerOptions[] | Invalid> {
  const outcome = await platform().db.$transaction(async (transaction) => {
    const before = await lockOwn(transaction, member, keys.filter(isKey));
    const after = before.map(({ key, title, ...paste }) => ({
      key,
      title,
      ...organised(paste, changes),
    }));
    const refusal = tooManyTags(after);
    if (refusal) return refusal;

    await transaction.$executeRaw`
      UPDATE "Paste" SET tags = given.tags, pinned = given.pinned
      FROM json_to_recordset(${JSON.stringify(after)}::text::json)
        given(key text, tags text[], pinned boolean)
      WHERE "Paste".key = given.key AND "Paste".key = ANY(${after.map(({ key }) => key)}::text[])`;
    const retagged = after.flatMap(({ key, tags }, index) =>
      isDeepStrictEqual(tags, before[index]?.tags) ? [] : key,
    );
    await reindex(transaction, retagged);
    return after.map((paste) => ownerOptionsIn(paste));
  });
  nudge("index");
  return outcome;
}

async function organiseMany(
  member: Insider,
  keys: string[],
  changes: Organising,
): Promise<Reached | Invalid | Limited> {
  const outcome = (await spend(["views", member.id])) ?? (await organise(member, keys, changes));
  return "refused" in outcome ? outcome : { count: outcome.length };
}

export const setPinned = (
  member: Insider,
  keys: string[],
  pinned: boolean,
): Promise<Reached | Invalid | Limited> => organiseMany(member, keys, { pinned });

/** `tagsIn` makes either list from a typed line. */
export async function changeTags(
  member: Insider,
  keys: string[],
  given: TagChange,
): Promise<Reached | Invalid | Limited> {
  const retag = { add: cleanTags(given.add ?? []), remove: cleanTags(given.remove ?? []) };
  if (retag.add.length + retag.remove.length === 0) return invalid("Type a tag first.");
  const objection = objectionTo(retag.add);
  return objection ? invalid(`${objection}.`) : organiseMany(member, keys, { retag });
}
