import { tagsAfter, tagsIn } from "@/lib/pastes/tags";
import { type Paste, revisePaste } from "./pastes-api";
import type { Target } from "./target";

export type OrganiseOptions = {
  tags?: string;
  addTags?: string;
  removeTags?: string;
  pin?: true;
  unpin?: true;
};

/** Changes a paste's tags and its pin. Undefined if the options ask for neither. */
export async function organise(
  target: Target,
  paste: Paste,
  { tags, addTags, removeTags, pin, unpin }: OrganiseOptions,
): Promise<Paste | undefined> {
  const retags = (tags ?? addTags ?? removeTags) !== undefined;
  if (!retags && !pin && !unpin) return undefined;
  const before = tags === undefined ? (paste.tags ?? []) : tagsIn(tags);
  const change = { add: tagsIn(addTags ?? ""), remove: tagsIn(removeTags ?? "") };
  return revisePaste(target, {
    tags: retags ? tagsAfter(before, change) : undefined,
    pinned: unpin ? false : pin,
  });
}
