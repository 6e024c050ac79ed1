import type { ReactNode } from "react";
import styles from "@/components/ui/alert.module.css";
import { problemOf } from "@/lib/http/problems";
import { orUnavailable } from "@/lib/http/respond";
import { restrictionsOn } from "@/lib/limits/restrictions";
import type { Actor } from "@/lib/pastes/actor";

/** Tells a guest before they type. The form stays, since it may hold their draft. */
export async function PauseNotice({ actor }: { actor: Actor }): Promise<ReactNode> {
  if (actor.member) return null;
  const restrictions = await orUnavailable(restrictionsOn(actor.network));
  if ("refused" in restrictions || !restrictions.guestsPaused) return null;
  return <p className={styles.alert}>{problemOf({ refused: "guests_paused" }).detail}</p>;
}
