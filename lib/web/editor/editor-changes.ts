import type { MemberActor } from "@/lib/http/caller";
import type { Changes } from "@/lib/pastes/changes";
import type { PasteDetails } from "@/lib/pastes/details";
import { type DraftFile, MAX_FILES } from "@/lib/pastes/draft";
import { type Ask, mergeFiles, mergeValue, type MyFile } from "@/lib/pastes/merge-files";
import { cleanLabel } from "@/lib/pastes/names";
import type { OpenedOrDamaged } from "@/lib/pastes/open";
import { TOO_MANY_FILES } from "@/lib/pastes/prepare";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { draftFrom } from "@/lib/web/api/options";
import type { Editing } from "./editing";
import { type EditorContent, type EditorFile, isBlank, SAME_EXPIRY } from "./editor-content";
import { readFile } from "./editor-form";
import { boxTextOf } from "./original";

/** What the form of an edit holds, apart from the revision that it began with. */
export type Edit = Omit<Changes, "files"> & { files: MyFile[] };

/** A box that was emptied is no file. One that began empty stands for a damaged file. */
const isFile = (file: EditorFile): boolean => !isBlank(file) || file.original?.base64 === "";

async function readMyFile(file: EditorFile, actor: MemberActor): Promise<MyFile | CreateRefusal> {
  const { name, original } = file;
  const labels = { name, language: file.language === "auto" ? null : file.language };
  if ("copyOf" in file) return { ...labels, origin: file.copyOf.split("/")[1] };
  const body = await readFile(file, actor);
  if ("refused" in body || !original) return "refused" in body ? body : { ...labels, ...body };
  const known = { ...labels, origin: original.name, charset: original.charset };
  return typeof body.content === "string"
    ? { ...known, content: body.content, before: boxTextOf(original) }
    : known;
}

/** Only the settings that the person changed, so that no other edit's are undone. */
export async function readEdit(
  content: EditorContent,
  start: Editing,
  actor: MemberActor,
): Promise<Edit | CreateRefusal> {
  const filled = content.files.filter(isFile);
  if (filled.length > MAX_FILES) return TOO_MANY_FILES;
  const files: MyFile[] = [];
  for (const file of filled) {
    const read = await readMyFile(file, actor);
    if ("refused" in read) return read;
    files.push(read);
  }

  const { title, visibility, burn, password } = content;
  const ttl = content.ttl === SAME_EXPIRY ? undefined : content.ttl;
  const draft = draftFrom(
    files.map(({ name, language }) => ({ name, language, content: "" })),
    { title, ttl, visibility, burn: String(burn) },
    password || undefined,
  );
  if ("refused" in draft) return draft;
  return {
    files,
    password: draft.password ?? (content.unlock ? null : undefined),
    ...(ttl !== undefined && { ttlSeconds: draft.ttlSeconds }),
    ...(title !== start.title && { title: cleanLabel(title) }),
    ...(visibility !== start.visibility && { visibility: draft.visibility }),
    ...(burn !== start.burn && { burnAfterReading: burn }),
  };
}

const areUnchanged = (files: DraftFile[], theirs: OpenedOrDamaged[]): boolean =>
  files.length === theirs.length &&
  theirs.every(({ bytes, name, language, charset }, index) => {
    const file = files[index];
    return (
      file?.content === bytes &&
      (file.name || null) === name &&
      file.language === language &&
      file.charset === charset
    );
  });

/** The changes that carry an edit over to `theirs`: the revision that it began with, or a later one. */
export function changesTo(
  theirs: PasteDetails<OpenedOrDamaged>,
  start: Editing,
  { files: myFiles, title, visibility, ...settings }: Edit,
  ask: Ask,
): Changes | CreateRefusal {
  const files = mergeFiles(start.files, myFiles, theirs.files, ask);
  const unchanged = areUnchanged(files, theirs.files);
  const unmended = theirs.files.find(
    ({ damaged, bytes }) => damaged && files.some(({ content }) => content === bytes),
  );
  if (unmended && !unchanged) {
    const name = unmended.name ?? "The text";
    return invalid(`${name} is damaged. To change any file, give it new text or remove it.`);
  }

  const theirTitle = theirs.title ? `the title “${theirs.title}”` : "no title";
  return {
    ...settings,
    ...(!unchanged && { files }),
    ...(title !== undefined && {
      title: mergeValue(start.title || null, title, theirs.title, () =>
        ask("title", `You changed the title, and the other edit gave it ${theirTitle}.`),
      ),
    }),
    ...(visibility !== undefined && {
      visibility: mergeValue(start.visibility, visibility, theirs.visibility, () =>
        ask(
          "visibility",
          `You made it ${visibility}, and the other edit made it ${theirs.visibility}.`,
        ),
      ),
    }),
  };
}
