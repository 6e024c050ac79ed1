import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { MemberPage } from "@/components/account/member-page";
import styles from "@/components/teams/teams.module.css";
import { teamPath } from "@/lib/teams/paths";
import { teamsOf } from "@/lib/teams/teams";
import { requireMember } from "@/lib/web/auth/signed-in";
import { FORM_METADATA } from "@/lib/web/form-metadata";

export const metadata: Metadata = { ...FORM_METADATA, title: "Teams" };

export default async function TeamsPage(): Promise<ReactNode> {
  const { member } = await requireMember();
  const teams = await teamsOf(member);
  if (teams[0] && teams.length === 1) redirect(teamPath(teams[0].slug));
  return (
    <MemberPage member={member} title="Your teams" current="/teams">
      {teams.length === 0 ? (
        <p>You are in no team. The site’s admin can add you to one.</p>
      ) : (
        <ul className={styles.list}>
          {teams.map(({ slug, name }) => (
            <li key={slug}>
              <a href={teamPath(slug)}>
                <bdi>{name}</bdi> {slug !== name && <small>{slug}</small>}
              </a>
            </li>
          ))}
        </ul>
      )}
    </MemberPage>
  );
}
