import { spend } from "@/lib/limits/limits";
import { metrics, timed } from "@/lib/platform/metrics";
import { platform } from "@/lib/platform/platform";
import { isProtected } from "./shareable";
import { accessChange } from "./access-change";
import type { Actor } from "./actor";
import { addRevision } from "./add-revision";
import { isAlreadySaved } from "./already-saved";
import { maxPasteBytes, withinAllowance } from "./allowance";
import { textAtAfter, withNames } from "./byline";
import {
  type Changes,
  filesAfter,
  onlyLocks,
  onlyOrganises,
  relabelled,
  runAfter,
  settingsAfter,
} from "./changes";
import { discardObjects } from "./cleanup";
import { type OwnDetails, ownDetailsOf } from "./details";
import { isEncrypted, prepareAgeFile, prepareEncrypted, unfitEdit } from "./encrypted";
import { isKey } from "./key";
import { changeWhileLive, refusalWhileLive } from "./live/change";
import { findOwn, NOT_FOUND } from "./look-up";
import { organise, organised, reorganises, tooManyTags } from "./organise";
import { bytesExcused, whyNoPictures } from "./pictures";
import { type PreparedFile, prepareFiles, sizeOf } from "./prepare";
import { invalid, type ReviseRefusal } from "./refusal";
import type { FileRow, PasteRow } from "./rows";
import { isDamaged, type SalvagedFile, salvageFiles, storeFiles, textKeyOf } from "./sealed-text";
import { totalSize } from "./total-size";

/** A file that was left alone, even a damaged one, or whose bytes have not changed, keeps its object. */
function storeChanged(
  row: PasteRow,
  files: PreparedFile[],
  current: SalvagedFile[],
): Promise<FileRow[][]> {
  return Promise.all(
    files.map(async (file, index) => {
      const { name, language, charset, image, bytes } = file;
      // Of two files with the same bytes, each keeps its own object, or the text would count as edited.
      const ownFirst = [...current.slice(index, index + 1), ...current];
      const same =
        ownFirst.find((each) => each.bytes === bytes) ??
        ownFirst.find(
          (each) => !each.damaged && each.charset === charset && each.bytes.equals(bytes),
        );
      return same
        ? [{ name, language, charset, image, size: same.size, objectId: same.objectId }]
        : storeFiles([file], textKeyOf(row));
    }),
  );
}

/**
 * Every edit ends here. It adds a revision under the same link; of two at once, one is refused.
 * An edit that has been saved already succeeds, and adds none. Nor does one of tags or the pin alone.
 */
export async function revisePaste(
  key: string,
  changes: Changes,
  actor: Actor,
  isOfKind = isKey,
): Promise<OwnDetails | ReviseRefusal> {
  const { member } = actor;
  if (!member) return NOT_FOUND;
  const row = (await spend(["views", member.id])) ?? (await findOwn(key, member, isOfKind));
  if ("refused" in row) return row;
  const conflict = { refused: "conflict", revision: row.revision } as const;
  const isStale = (changes.baseRevision ?? row.revision) !== row.revision;

  const withoutRevision = async (): Promise<OwnDetails | ReviseRefusal> => {
    if (!reorganises(changes, row)) return ownDetailsOf(row, member);
    if (isStale) return conflict;
    const reached = await organise(member, [key], changes);
    if ("refused" in reached) return reached;
    return reached[0] ? ownDetailsOf({ ...row, ...reached[0] }, member) : NOT_FOUND;
  };
  if (onlyOrganises(changes)) return withoutRevision();

  const move = await accessChange(row, changes, { ...actor, member });
  if ("refused" in move) return move;
  const { team = row.team, ...audience } = move;
  const untimely = row.liveFile && refusalWhileLive(changes);
  if (untimely) return untimely;
  const unfit = unfitEdit(row, changes);
  if (unfit) return unfit;
  if (changes.content !== undefined && row.files.length > 1) {
    return isStale
      ? conflict
      : invalid("This paste has several files. Send them all as files, not content.");
  }

  const stored = row.liveFile ? [] : row.files;
  const busy = await actor.request?.hold(totalSize(stored));
  if (busy) return busy;
  const current = await salvageFiles(row, stored);
  const drafted = filesAfter(changes, current);
  const newText = changes.files !== undefined || changes.content !== undefined;
  // A command's output may be empty, or not text, and would not pass as a new file.
  const isOutput = row.run !== null && changes.language === undefined && !changes.charset;
  const prepare = async (): Promise<PreparedFile[] | ReviseRefusal> => {
    const maxBytes = maxPasteBytes(actor);
    if (isEncrypted(row)) {
      if (changes.restores) return prepareAgeFile(drafted, maxBytes);
      return newText ? prepareEncrypted({ ...changes, files: drafted }, member, maxBytes) : current;
    }
    if (!newText && (isOutput || current.some(isDamaged))) return relabelled(changes, current);
    // Someone whose plan has shrunk can still lock or retitle what they have.
    const room = newText ? maxBytes + bytesExcused(member, drafted, current) : Infinity;
    return prepareFiles(drafted, room, { whyNot: whyNoPictures(member), held: current });
  };
  const prepared = await prepare();
  if ("refused" in prepared) return isStale ? conflict : prepared;

  const saved =
    !move.visibility &&
    (await isAlreadySaved({ ...row, files: current }, changes, prepared, actor));
  if (saved) return saved === true ? withoutRevision() : saved;
  if (isStale) return conflict;
  const { maxViews } = changes;
  if (maxViews && maxViews > 1 && maxViews <= row.viewsUsed) {
    return invalid(
      `This paste has used ${row.viewsUsed} readings already. Give it a higher limit, or 1 for one last reading.`,
    );
  }

  const { tags } = organised(row, changes);
  const overfull = tooManyTags([{ ...row, tags }]);
  if (overfull) return overfull;

  const write = async (): Promise<OwnDetails | ReviseRefusal> => {
    const now = new Date();
    const asked = await settingsAfter({ ...changes, tags }, actor, now);
    if ("refused" in asked) return asked;
    const files = (await storeChanged(row, prepared, current)).flat();
    const inUse = new Set(current.map(({ objectId }) => objectId));
    const added = files.filter(({ objectId }) => !inUse.has(objectId));
    const settings = { ...asked, ...audience, ...runAfter(row, asked, added.length > 0) };
    if (row.liveFile)
      return (await changeWhileLive(row, settings))
        ? ownDetailsOf(await withNames({ ...row, ...settings, team }), member)
        : conflict;

    const textAt = textAtAfter(row, files, now);
    const revised = await withNames({
      ...row,
      ...settings,
      team,
      textAt,
      revision: row.revision + 1,
    });
    if (
      await addRevision(row, settings, files, {
        createdAt: now,
        textAt,
        editorId: member.id === row.ownerId ? null : member.id,
      })
    ) {
      if (isProtected(revised))
        platform().objectCache.forget(current.map(({ objectId }) => objectId));
      return ownDetailsOf({ ...revised, files }, member);
    }
    await discardObjects(added);
    return conflict;
  };

  const outcome = await timed(metrics.writeSeconds, () =>
    onlyLocks(row, changes, prepared, current)
      ? write()
      : withinAllowance(actor, sizeOf(drafted), write),
  );
  // The edit that won the race may have been this one, sent twice, or one of tags alone.
  return outcome === conflict
    ? revisePaste(key, { ...changes, baseRevision: row.revision }, actor, isOfKind)
    : outcome;
}
