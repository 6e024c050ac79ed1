import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/time/time";
import { listDeletions } from "@/lib/abuse/deletions";
import { nounFor } from "@/lib/pastes/key";
import { pagePath } from "@/lib/pastes/paths";
import styles from "./abuse.module.css";
import { dismissAction } from "./deletion-actions";
import { Reason } from "./reason";

/** Above a member's list, so that nothing goes from it unexplained. */
export async function DeletionNotices({ ownerId }: { ownerId: string }): Promise<ReactNode> {
  const notes = await listDeletions(ownerId);
  if (notes.length === 0) return null;
  return (
    <form
      action={dismissAction}
      className={styles.ownersNotice}
      aria-label="Deleted by a moderator"
    >
      {notes.map(({ pasteKey, madeAt, reason }) => (
        <p key={pasteKey}>
          <input type="hidden" name="key" value={pasteKey} />
          <strong>
            A moderator deleted your {nounFor(pasteKey)} {pagePath(pasteKey)}
          </strong>
          , made <Time at={madeAt} exact />: <Reason text={reason} />
        </p>
      ))}
      <div>
        <Button>Dismiss</Button>
      </div>
    </form>
  );
}
