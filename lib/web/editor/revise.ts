import type { Refusal } from "@/lib/http/problems";
import type { Actor, MemberActor } from "@/lib/pastes/actor";
import type { Changes } from "@/lib/pastes/changes";
import type { OwnDetails, PasteDetails } from "@/lib/pastes/details";
import { inspectOwnPaste, openRevision } from "@/lib/pastes/history";
import { asDraft } from "@/lib/pastes/merge-files";
import { mapOptions, STORED_OPTIONS } from "@/lib/pastes/options";
import { historyPath } from "@/lib/pastes/paths";
import { invalid } from "@/lib/pastes/refusal";
import { revisePaste } from "@/lib/pastes/revise";
import { inTurn } from "@/lib/platform/in-turn";
import { type Editing, editingOf, revisionNumber } from "./editing";
import { changesTo, type Edit, readEdit } from "./editor-changes";
import { type Conflict, type EditorContent, textsOf, valuesOf } from "./editor-content";
import { type Failure, failureOf } from "./failure";

type EditRefusal = Refusal & { meanwhile?: Conflict };

export type EditFailure = Failure & { meanwhile?: Conflict };

type Merged = { changes: Changes; clashes: Conflict["clashes"]; answered: boolean };

const OUT_OF_DATE = invalid("This form is out of date. Copy your text, and open the editor again.");

/** What has changed in who can read the paste. */
function accessSince(start: Editing, now: PasteDetails): string[] {
  const { locked } = now.gate;
  const before = valuesOf(start);
  return [
    ...STORED_OPTIONS.map(({ key, changed }) => now[key] !== before[key] && changed?.(now[key])),
    locked !== start.locked && `It ${locked ? "now" : "no longer"} has a password.`,
  ].filter((sentence) => typeof sentence === "string");
}

function conflictWith(
  now: PasteDetails,
  start: Editing,
  edit: Edit,
  clashes: Conflict["clashes"],
): EditRefusal {
  const { key, revision, gate } = now;
  const refusal = { refused: "conflict", revision } as const;
  const detail = [failureOf(refusal).detail, ...accessSince(start, now)].join(" ");
  // The form must show what saving it would leave.
  const leftAlone = STORED_OPTIONS.filter(({ key, changed }) => changed && edit[key] === undefined);
  const access = textsOf(mapOptions(leftAlone, "key", ({ key }) => now[key]));
  const taken = { ...access, editing: JSON.stringify({ ...start, ...access }) };
  const href = historyPath(key, revision);
  return { ...refusal, meanwhile: { revision, detail, href, clashes, taken, locked: gate.locked } };
}

async function revise(
  content: EditorContent,
  opened: Editing,
  actor: MemberActor,
): Promise<EditRefusal | undefined> {
  const paste = await inspectOwnPaste(opened.key, actor);
  if ("refused" in paste) return paste;
  const start = content.replacesTags ? { ...opened, ...textsOf({ tags: paste.tags }) } : opened;
  const edit = await readEdit(content, start, paste, actor);
  if ("refused" in edit) return edit;
  const seen = revisionNumber.safeParse(content.onTop?.revision).data ?? start.revision;
  const keep = content.onTop?.keep ?? {};

  const mergedWith = async (theirs: OwnDetails, revision: number): Promise<Merged | Refusal> => {
    const files = await openRevision(theirs.key, revision, actor);
    if ("refused" in files) return files;
    const clashes: Conflict["clashes"] = [];
    const changes = await inTurn(() =>
      changesTo({ ...theirs, files }, start, edit, (id, text) => {
        clashes.push({ id, text });
        return keep[id] ?? "mine";
      }),
    );
    if ("refused" in changes) return changes;
    const answered = revision === seen && clashes.every(({ id }) => keep[id]);
    if (revision === theirs.revision) return { changes, clashes, answered };
    // It repeats or replaces a try of its own, so what it left alone counts too. Not so its tags,
    // which belong to no revision.
    const before = valuesOf(start);
    const settings =
      revision === start.revision && mapOptions(STORED_OPTIONS, "key", ({ key }) => before[key]);
    const leftAlone = !changes.files && { files: files.map(asDraft), restores: true };
    return { changes: { ...settings, ...changes, ...leftAlone }, clashes, answered };
  };

  // Against the revision that the person has seen, so that a repeat comes out as the first try did.
  let merged = seen < paste.revision ? await mergedWith(paste, seen) : undefined;
  let baseRevision = seen;
  if (!merged || "refused" in merged) merged = await mergedWith(paste, paste.revision);
  else if (content.replacesOwn) baseRevision = start.revision + 1;
  if ("refused" in merged) return merged;

  if (merged.answered || merged.clashes.length === 0) {
    const outcome = await revisePaste(paste.key, { ...merged.changes, baseRevision }, actor);
    if (!("refused" in outcome)) return undefined;
    // A teammate's form holds the settings that it began with, which the author may have changed since.
    const isOutrun = outcome.refused === "author_only" && seen < paste.revision;
    if (outcome.refused !== "conflict" && !isOutrun) return outcome;
  }
  const now = await inspectOwnPaste(start.key, actor);
  if ("refused" in now) return now;
  merged = await mergedWith(now, now.revision);
  return "refused" in merged ? merged : conflictWith(now, opened, edit, merged.clashes);
}

/** Where the form of an edit ends up, whether a script or the browser itself sent it. */
export async function reviseFromEditor(
  key: string,
  content: EditorContent,
  { member, ...sender }: Actor,
): Promise<EditRefusal | undefined> {
  if (!member) return { refused: "signed_out" };
  const start = editingOf(content);
  return start?.key === key ? revise(content, start, { ...sender, member }) : OUT_OF_DATE;
}

export const editFailureOf = (refusal: EditRefusal): EditFailure => ({
  ...failureOf(refusal),
  meanwhile: refusal.meanwhile,
});
