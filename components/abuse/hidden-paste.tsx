import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { authorNotes } from "@/lib/abuse/author-notes";
import { orUnavailable } from "@/lib/http/respond";
import { nounFor } from "@/lib/pastes/key";
import { currentActor } from "@/lib/web/auth/signed-in";
import styles from "./abuse.module.css";
import { AppealForm, type AppealProps } from "./appeal-form";

/** What the link of a hidden paste shows to everyone but its signed-in owner. */
export function HiddenPaste(props: AppealProps): ReactNode {
  return (
    <Card title="Hidden" icon={<EyeOff />}>
      <p>
        This paste was hidden by a scan, by readers' reports or by a moderator. If that was a
        mistake, its author can appeal, and the link may work again. Meanwhile, ask its sender for
        what you need.
      </p>
      <AppealForm {...props} />
      <ButtonLink href="/">Start a new paste</ButtonLink>
    </Card>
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
