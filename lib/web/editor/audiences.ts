import type { Member } from "@/lib/accounts/member";
import { anyoneCanJoin } from "@/lib/accounts/sign-up";
import type { Visibility } from "@/lib/pastes/options";
import { type Team, teamsOf } from "@/lib/teams/teams";

/** Whom someone can share a paste with, besides everyone who has its link. */
export type Audiences = { members: boolean; teams: Team[] };

export async function audiencesOf(member?: Member): Promise<Audiences> {
  return member
    ? { members: !anyoneCanJoin(), teams: await teamsOf(member) }
    : { members: false, teams: [] };
}

export const visibilitiesOf = ({ teamIds = [] }: Member): Visibility[] => [
  "unlisted",
  "public",
  "private",
  ...(anyoneCanJoin() ? [] : (["members"] as const)),
  ...(teamIds.length > 0 ? (["team"] as const) : []),
];
