"use client";

import type { ReactNode } from "react";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { useForm } from "@/components/ui/form/use-form";
import type { Team } from "@/lib/teams/teams";
import styles from "./admin.module.css";
import { type AdminAction, OutcomeView } from "./outcome";

/** `deleted` is how many pastes the warning says will go. */
type Props = { team: Team; warning: string; deleted: number; action: AdminAction };

export function TeamRemoval({ team, warning, deleted, action }: Props): ReactNode {
  const { props, state, failure, pending } = useForm(action, {});
  return (
    <form {...props} className={styles.panel} aria-label="Remove the team">
      <h2>Remove the team</h2>
      <p className={styles.hint}>{warning}</p>
      <input type="hidden" name="slug" value={team.slug} />
      <input type="hidden" name="deleted" value={deleted} />
      <div>
        <ConfirmPopover
          label="Remove the team"
          question={
            <>
              Remove <bdi>{team.name}</bdi>?
            </>
          }
          warning={warning}
          disabled={pending}
        />
      </div>
      <OutcomeView state={state} failure={failure} />
    </form>
  );
}
