import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ServedList } from "@/app/mine/served-list";
import { MemberPage } from "@/components/account/member-page";
import { TeamHead } from "@/components/teams/team-head";
import { openTeam, teamsOf } from "@/lib/teams/teams";
import { currentActor, requireMember } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";

type Props = { params: Promise<{ slug: string }>; searchParams: Promise<Record<string, unknown>> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const [{ slug }, { member }] = await Promise.all([params, currentActor()]);
  const team = member && (await teamsOf(member)).find((each) => each.slug === slug);
  return { ...FORM_METADATA, title: team?.name ?? "Teams" };
}

export default async function TeamPage({ params, searchParams }: Props): Promise<ReactNode> {
  const actor = await requireMember();
  const team = (await openTeam(actor.member, (await params).slug)) ?? notFound();
  return (
    <MemberPage member={actor.member} title={team.name} current="/teams" wide>
      <TeamHead team={team} ownId={actor.member.id} />
      <ServedList
        actor={actor}
        query={await searchParams}
        team={{ slug: team.slug, name: team.name }}
      />
    </MemberPage>
  );
}
