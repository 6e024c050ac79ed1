import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";
import { EyeOff } from "@/components/ui/icons";
import { authorNotes } from "@/lib/abuse/author-notes";
import { orUnavailable } from "@/lib/http/respond";
import { nounFor } from "@/lib/pastes/key";
import { currentActor } from "@/lib/web/auth/signed-in";
import styles from "./abuse.module.css";
import { AppealForm, type AppealProps } from "./appeal-form";

/** What the link of a hidden paste shows to everyone but its signed-in owner. */
export function HiddenPaste(props: AppealProps): ReactNode {
  return (
    <DeadEnd title="Hidden" icon={<EyeOff />} offer={<AppealForm {...props} />}>
      This paste was hidden by a scan, by readers' reports or by a moderator. If that was a mistake,
      its author can appeal, and the link may work again. Meanwhile, ask its sender for what you
      need.
    </DeadEnd>
  );
}

/** Stands above the text, which its owner can still read. */
export async function OwnersNotice(props: AppealProps): Promise<ReactNode> {
  const notes = await orUnavailable(authorNotes(props.pasteKey, await currentActor()));
  if ("refused" in notes) return null;
  return (
    <section className={styles.ownersNotice} aria-label="Hidden">
      <AppealForm {...props} notes={notes} noun={nounFor(props.pasteKey)} />
    </section>
  );
}
