import type { ReactNode } from "react";
import { PasteList } from "@/components/mine/paste-list";
import { filterOf, viewOf } from "@/components/mine/view";
import type { MemberActor } from "@/lib/pastes/actor";
import { facetsOf } from "@/lib/pastes/list";
import { teamPath } from "@/lib/teams/paths";
import type { Team } from "@/lib/teams/teams";
import { visibilitiesOf } from "@/lib/web/editor/audiences";
import { failureOf } from "@/lib/web/editor/failure";
import { listingFor } from "@/lib/web/my-pastes";
import { changeManyAction } from "./actions";

type Props = { actor: MemberActor; query: Record<string, unknown>; team?: Team };

/** A member's pastes, or those of one of their teams, as the page's address asks for them. */
export async function ServedList({ actor, query, team }: Props): Promise<ReactNode> {
  const view = viewOf(new Map(Object.entries(query)));
  const [listing, facets] = await Promise.all([
    listingFor(actor, Object.entries({ ...filterOf(view), team: team?.slug ?? "" })),
    facetsOf(actor.member, team?.slug),
  ]);
  const outcome = "refused" in listing ? { failure: failureOf(listing) } : { listing };
  return (
    <PasteList
      scope={{
        path: team ? teamPath(team.slug) : "/mine",
        team,
        visibilities: team ? [] : visibilitiesOf(actor.member),
      }}
      served={{ view, team: team?.slug, ...outcome, resumed: 0 }}
      facets={facets}
      action={changeManyAction}
    />
  );
}
