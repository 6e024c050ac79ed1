// Who may do what with a paste. `list.ts` says the same as `owns`, in SQL.
import type { Member } from "@/lib/accounts/member";
import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import { protectionOfRow } from "./protection";
import type { BareRow } from "./rows";

export type Insider = Pick<Member, "id" | "teamIds">;

type Asker = { member?: Insider };

const isInTeam = ({ member }: Asker, { teamId }: BareRow): boolean =>
  teamId !== null && Boolean(member?.teamIds?.includes(teamId));

/** It is a team's, and its author has gone. */
export const isLeftToTeam = ({ team }: BareRow): boolean => team?.hasAuthor === false;

/** Whoever leaves a team loses what they wrote for it, too. */
export const wrote = (asker: Asker, row: BareRow): boolean =>
  asker.member?.id === row.ownerId && (row.teamId === null || isInTeam(asker, row));

/** They may read and edit it freely. A teammate may not if it is gated, or hidden and its author's to mend. */
export const owns = (asker: Asker, row: BareRow): boolean =>
  wrote(asker, row) ||
  (isInTeam(asker, row) &&
    (row.state === "live" || isLeftToTeam(row)) &&
    !protectionOfRow(row).gated);

/** They may delete it, and say how long it lasts. That falls to its team in the end. */
export const keeps = (asker: Asker, row: BareRow): boolean =>
  wrote(asker, row) || (isInTeam(asker, row) && isLeftToTeam(row));

/** Should the site open its doors later, a paste for members closes to all but its author. */
const isForThemAsMember = ({ member }: Asker, row: BareRow): boolean =>
  row.forMembers && member !== undefined && !anyoneCanJoin();

/** To anyone else it does not exist. */
export const mayKnow = (asker: Asker, row: BareRow): boolean =>
  row.visibility !== "private" ||
  wrote(asker, row) ||
  isInTeam(asker, row) ||
  isForThemAsMember(asker, row);

/** People edit to take a secret out, so a team is shown nothing from before the paste was shared with it. */
export const firstRevisionFor = (asker: Asker, row: BareRow): number =>
  wrote(asker, row) ? 1 : row.teamSince;

export const AUTHOR_ONLY = { refused: "author_only" } as const;
