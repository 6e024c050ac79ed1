import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { counted } from "@/components/ui/format";
import { newTeamPastePath } from "@/lib/teams/paths";
import type { OwnTeam } from "@/lib/teams/teams";
import styles from "./teams.module.css";

export function TeamHead({ team, ownId }: { team: OwnTeam; ownId: string }): ReactNode {
  return (
    <div className={styles.head}>
      {/* The page's own heading says the same to a screen reader. */}
      <h2 aria-hidden>
        <bdi>{team.name}</bdi>
      </h2>
      <ButtonLink href={newTeamPastePath(team.slug)}>New team paste</ButtonLink>
      <details>
        <summary>{counted(team.members.length, "member")}</summary>
        <ul aria-label="Members">
          {team.members.map(({ id, name }) => (
            <li key={id}>
              <bdi>{name}</bdi>
              {id === ownId && " (you)"}
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
