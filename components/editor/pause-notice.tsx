import type { ReactNode } from "react";
import styles from "@/components/ui/alert.module.css";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { guestsSeemPaused } from "@/lib/limits/restrictions";
import type { Actor } from "@/lib/pastes/actor";

/** Tells a guest before they type. The form stays, since it may hold their draft. */
export async function PauseNotice({ actor }: { actor: Actor }): Promise<ReactNode> {
  if (actor.member || (await orUnavailable(guestsSeemPaused())) !== true) return null;
  return <p className={styles.alert}>{problemOf({ refused: "guests_paused" }).detail}</p>;
}
