import { isDeepStrictEqual } from "node:util";
import { validate } from "@/lib/http/validate";
import type { MemberActor } from "@/lib/pastes/actor";
import type { Audience } from "@/lib/pastes/audience";
import type { Changes } from "@/lib/pastes/changes";
import type { OwnDetails } from "@/lib/pastes/details";
import type { DraftFile } from "@/lib/pastes/draft";
import { MAX_FILES } from "@/lib/pastes/most-files";
import { type Ask, mergeFiles, mergeValue, type MyFile } from "@/lib/pastes/merge-files";
import { cleanLabel } from "@/lib/pastes/names";
import type { OpenedOrDamaged } from "@/lib/pastes/open";
import { EDITOR_OPTIONS, mapOptions, OPTIONS } from "@/lib/pastes/options";
import { TOO_MANY_FILES } from "@/lib/pastes/prepare";
import { type CreateRefusal, invalid } from "@/lib/pastes/refusal";
import { draftFrom, textOptions } from "@/lib/web/api/options";
import type { Editing } from "./editing";
import {
  audienceText,
  copiedName,
  type EditorContent,
  type EditorFile,
  isBlank,
  queryOf,
  SAME_EXPIRY,
  textsOf,
  valuesOf,
} from "./editor-content";
import { readFile } from "./editor-form";
import { firstTextOf, isCarried, isLeftAlone } from "./original";

/** What the form of an edit holds, apart from the revision that it began with. */
export type Edit = Omit<Changes, "files"> & { files: MyFile[] };

/** A box that was emptied is no file. One that began empty stands for a damaged file. */
const isFile = (file: EditorFile): boolean =>
  !isBlank(file) || (isCarried(file.original) && file.original.base64 === "");

async function readMyFile(file: EditorFile, actor: MemberActor): Promise<MyFile | CreateRefusal> {
  const { name, original, origin, charset } = file;
  const labels = { name, language: file.language === "auto" ? null : file.language };
  if ("copyOf" in file) return { ...labels, origin: copiedName(file), charset };
  if (original && isLeftAlone(file))
    return { ...labels, origin: original.name, charset: original.charset };
  const body = await readFile(file, actor);
  if ("refused" in body) return body;
  if (!original || !("text" in file)) return { ...labels, ...body, origin };
  const typed = { before: firstTextOf(original), after: file.text, readAs: original.charset };
  return { ...labels, ...body, origin: original.name, typed };
}

async function readMyFiles(
  filled: EditorFile[],
  actor: MemberActor,
): Promise<MyFile[] | CreateRefusal> {
  if (filled.length > MAX_FILES) return TOO_MANY_FILES;
  const files: MyFile[] = [];
  for (const file of filled) {
    const read = await readMyFile(file, actor);
    if ("refused" in read) return read;
    files.push(read);
  }
  return files;
}

/** The form of an encrypted paste holds a new age file, or no file if the text is to stay. */
async function readAgeFile([file, ...others]: EditorFile[]): Promise<MyFile[] | CreateRefusal> {
  const labels = { origin: "", name: null, language: null };
  if (!file) return [labels];
  if (others.length > 0 || !("blob" in file))
    return invalid("This paste is encrypted, so it takes no plain text. Edit it from its link.");
  return [{ ...labels, content: new Uint8Array(await file.blob.arrayBuffer()) }];
}

/** Only the settings that the person changed, so that no other edit's are undone. */
export async function readEdit(
  content: EditorContent,
  start: Editing,
  { gate }: OwnDetails,
  actor: MemberActor,
): Promise<Edit | CreateRefusal> {
  const filled = content.files.filter(isFile);
  const files = await (gate.encrypted ? readAgeFile(filled) : readMyFiles(filled, actor));
  if ("refused" in files) return files;

  const ttl = content.ttl === SAME_EXPIRY ? undefined : content.ttl;
  const draft = draftFrom(
    files.map(({ name, language }) => ({ name, language, content: "" })),
    { ...queryOf(content), ttl },
    content.password || undefined,
  );
  if ("refused" in draft) return draft;
  const [before, now] = [valuesOf(start), { ...draft, title: cleanLabel(draft.title) }];
  return {
    files,
    keyProof: content.keyProof,
    password: draft.password ?? (content.unlock ? null : undefined),
    ...(ttl !== undefined && { ttlSeconds: draft.ttlSeconds }),
    ...mapOptions(EDITOR_OPTIONS, "key", ({ key }) =>
      isDeepStrictEqual(now[key], before[key]) ? undefined : now[key],
    ),
    ...(audienceText(now) !== audienceText(before) && {
      visibility: now.visibility,
      team: now.team,
    }),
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

/** As one value, or the visibility of one edit could be joined to the team of the other. */
function mergeAudience(before: Audience, mine: Audience, theirs: Audience, ask: Ask): Audience {
  const clash =
    mine.team && theirs.team
      ? OPTIONS.team.clash(mine.team, theirs.team)
      : OPTIONS.visibility.clash(mine.visibility, theirs.visibility);
  const kept = mergeValue(audienceText(before), audienceText(mine), audienceText(theirs), () =>
    ask("visibility", clash),
  );
  const { visibility, team } = kept === audienceText(mine) ? mine : theirs;
  return { visibility, team };
}

/** The changes that carry an edit over to `theirs`: the revision that it began with, or a later one. */
export function changesTo(
  theirs: OwnDetails<OpenedOrDamaged>,
  start: Editing,
  { files: myFiles, visibility, team = null, ...rest }: Edit,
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

  const before = valuesOf(start);
  const audience = visibility && mergeAudience(before, { visibility, team }, theirs, ask);
  const mine: Omit<Edit, "files"> = rest;
  const merged = mapOptions(EDITOR_OPTIONS, "key", ({ key, name, clash, merge }) => {
    if (mine[key] === undefined) return undefined;
    if (!clash) return merge?.(before[key], mine[key], theirs[key]);
    return mergeValue(before[key], mine[key], theirs[key], () =>
      ask(name, clash(mine[key], theirs[key])),
    );
  });
  // Each side keeps the rules, but the two together may not.
  const checked = validate(textOptions, textsOf(merged));
  if ("refused" in checked)
    return invalid(`${checked.detail} That includes what was saved since you opened the editor.`);
  return { ...mine, ...merged, ...audience, baseTags: theirs.tags, ...(!unchanged && { files }) };
}
