import { isDeepStrictEqual } from "node:util";
import type { MemberActor } from "./actor";
import type { Changes } from "./changes";
import { audienceAfter, chooseAudience, type ChosenAudience } from "./choose-audience";
import { columnsOf, optionsOfRow } from "./option-columns";
import type { ReviseRefusal } from "./refusal";
import { AUTHOR_ONLY, keeps, wrote } from "./rights";
import type { PasteRow } from "./rows";

type Move = Partial<ChosenAudience & Pick<PasteRow, "teamSince">>;

/** Settings that are sent back as they stand need no right, so a teammate may send them all. */
function changesGate(row: PasteRow, changes: Changes): boolean {
  const { burnAfterReading = row.burnAfterReading, maxViews = row.maxViews } = columnsOf(changes);
  const { password } = changes;
  return (
    burnAfterReading !== row.burnAfterReading ||
    maxViews !== row.maxViews ||
    (password !== undefined && (password !== null || row.passwordHash !== null))
  );
}

const changesExpiry = ({ expiresAt }: PasteRow, { ttlSeconds }: Changes): boolean =>
  ttlSeconds !== undefined && (ttlSeconds !== null || expiresAt !== null);

/** Checks what an edit does to who can read the paste, and gives its new audience, if it has one. */
export async function accessChange(
  row: PasteRow,
  changes: Changes,
  actor: MemberActor,
): Promise<Move | ReviseRefusal> {
  if (changesExpiry(row, changes) && !keeps(actor, row)) return AUTHOR_ONLY;
  // A gate makes readers of the whole team, so only the author could ever lift it.
  if (changesGate(row, changes) && !wrote(actor, row)) return AUTHOR_ONLY;
  if ((changes.signed ?? row.signed) !== row.signed && !wrote(actor, row)) return AUTHOR_ONLY;
  const { visibility, team } = optionsOfRow(row);
  const after = audienceAfter({ visibility, team }, changes);
  if (isDeepStrictEqual(after, { visibility, team })) return {};
  if (!wrote(actor, row)) return AUTHOR_ONLY;
  const chosen = await chooseAudience(after, actor.member);
  const teamSince = row.liveFile ? row.revision : row.revision + 1;
  return "refused" in chosen ? chosen : { ...chosen, teamSince };
}
