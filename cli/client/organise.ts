import { tagsIn } from "@/lib/pastes/tags";
import { type Paste, revisePaste } from "./pastes-api";
import type { Target } from "./target";

export type OrganiseOptions = {
  tags?: string;
  addTags?: string;
  removeTags?: string;
  pin?: true;
  unpin?: true;
};

const listOf = (line?: string): string[] | undefined =>
  line === undefined ? undefined : tagsIn(line);

/** Changes a paste's tags and its pin. Undefined if the options ask for neither. */
export async function organise(
  target: Target,
  { tags, addTags, removeTags, pin, unpin }: OrganiseOptions,
): Promise<Paste | undefined> {
  if ((tags ?? addTags ?? removeTags ?? pin ?? unpin) === undefined) return undefined;
  return revisePaste(target, {
    tags: listOf(tags),
    add_tags: listOf(addTags),
    remove_tags: listOf(removeTags),
    pinned: unpin ? false : pin,
  });
}
