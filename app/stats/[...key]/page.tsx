import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MemberPage } from "@/components/account/member-page";
import { toldZone } from "@/components/account/member-zone";
import { FollowZone } from "@/components/stats/follow-zone";
import { StatsView } from "@/components/stats/stats-view";
import { PERIOD_NAMES } from "@/lib/analytics/periods";
import { statsOf } from "@/lib/analytics/stats";
import { knownZone } from "@/lib/text/time-zone";
import { requireMember } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";

export const metadata: Metadata = { ...FORM_METADATA, title: "Statistics" };

type Props = { params: Promise<{ key: string[] }>; searchParams: Promise<{ period?: unknown }> };

export default async function StatsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const key = (await params).key.join("/");
  const { period } = await searchParams;
  const { member } = await requireMember();
  const chosen = PERIOD_NAMES.find((name) => name === period);
  const told = await toldZone();
  const stats = await statsOf(key, member, chosen, knownZone(told));
  if ("refused" in stats) notFound();
  return (
    <MemberPage member={member} title="Statistics">
      <FollowZone told={told} />
      <StatsView pasteKey={key} stats={stats} />
    </MemberPage>
  );
}
