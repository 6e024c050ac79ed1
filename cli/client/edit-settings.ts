import { tagsIn } from "@/lib/pastes/tags";
import { type Paste, revisePaste } from "./pastes-api";
import { readPasteText } from "./reveal";
import { checkForSecrets } from "./secret-check";
import type { Target } from "./target";
import { secondsOfFlag } from "./ttl-flag";

export type SettingOptions = {
  title?: string;
  ttl?: string;
  visibility?: string;
  signed?: boolean;
  team?: string;
  tags?: string;
  addTags?: string;
  removeTags?: string;
  pin?: true;
  unpin?: true;
  force?: true;
  redact?: true;
};

const listOf = (line?: string): string[] | undefined =>
  line === undefined ? undefined : tagsIn(line);

/** Changes what a paste has beside its text. Undefined if the options ask for none of that. */
export async function editSettings(
  target: Target,
  { encrypted }: Paste,
  { title, ttl, visibility, team, tags, addTags, removeTags, pin, unpin, ...flags }: SettingOptions,
): Promise<Paste | undefined> {
  const settings = {
    title: title === "" ? null : title,
    ttl_seconds: secondsOfFlag(ttl),
    visibility,
    signed: flags.signed,
    team,
    tags: listOf(tags),
    add_tags: listOf(addTags),
    remove_tags: listOf(removeTags),
    pinned: unpin ? false : pin,
  };
  if (Object.values(settings).every((value) => value === undefined)) return undefined;
  if (title) settings.title = (await checkForSecrets({ title, files: [] }, flags)).title;
  if (!encrypted || title === undefined) return revisePaste(target, settings);
  // The title is inside the age file.
  const { files, revision } = await readPasteText(target);
  const { reviseEncrypted } = await import("./encryption");
  return reviseEncrypted(target, { ...settings, files, base_revision: revision });
}
