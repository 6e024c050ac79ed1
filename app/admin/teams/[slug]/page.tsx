import type { ReactNode } from "react";
import {
  addMemberAction,
  removeAction,
  removeMemberAction,
  renameAction,
} from "@/app/admin/teams/actions";
import { RestrictionList } from "@/components/admin/restriction-list";
import { TeamForm } from "@/components/admin/team-form";
import { TeamRemoval } from "@/components/admin/team-removal";
import { Alert } from "@/components/ui/alert";
import { Facts } from "@/components/ui/facts";
import { problemOf } from "@/lib/http/problems";
import { countTeamPastes } from "@/lib/pastes/disband";
import { cleanLabel } from "@/lib/pastes/names";
import { findTeam, listTeamMembers } from "@/lib/teams/manage";
import { removalWarning } from "@/lib/teams/removal-warning";
import { requireAdmin } from "@/lib/web/auth/signed-in";

type Props = { params: Promise<{ slug: string }> };

const FOLLOWS =
  "Someone who is here through the group comes back at their next sign-in, unless they have left it at the provider too.";

export default async function TeamPage({ params }: Props): Promise<ReactNode> {
  await requireAdmin();
  const team = await findTeam((await params).slug);
  if ("refused" in team) return <Alert>{problemOf(team).detail}</Alert>;
  const { id, slug, name, group } = team;
  const [members, pastes] = await Promise.all([listTeamMembers(id), countTeamPastes(id)]);
  return (
    <>
      <TeamForm
        title={`Team ${slug}`}
        hint={group ? `It follows the provider's group “${cleanLabel(group)}”.` : undefined}
        team={slug}
        fields={[{ label: "Name", name: "name", required: true, dir: "auto", defaultValue: name }]}
        submit="Rename"
        action={renameAction}
      />
      <TeamForm
        title="Add a member"
        team={slug}
        fields={[
          { label: "E-mail address or id", name: "user", required: true, autoCapitalize: "none" },
        ]}
        submit="Add"
        action={addMemberAction}
      />
      <RestrictionList
        title="Members"
        hint={group ? FOLLOWS : undefined}
        verb="Remove"
        action={removeMemberAction}
        rows={members.map((member) => ({
          id: `${slug} ${member.id}`,
          name: member.email,
          label: null,
          note: (
            <Facts
              of={[
                member.name,
                member.byProvider && "through the group",
                member.disabled && "disabled",
              ]}
            />
          ),
        }))}
      />
      <TeamRemoval
        team={{ slug, name }}
        warning={removalWarning(pastes, group)}
        deleted={pastes.deleted}
        action={removeAction}
      />
    </>
  );
}
