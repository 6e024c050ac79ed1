import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import styles from "@/components/editor/notices.module.css";
import { SHARED_DRAFT } from "@/lib/web/install/paths";

type Props = { draftName: string | null; onDiscard: () => void };

export function RestoredNotice({ draftName, onDiscard }: Props): ReactNode {
  return (
    <div className={styles.restored}>
      <output>
        {draftName?.startsWith(SHARED_DRAFT)
          ? "The text that you shared is not saved yet."
          : "Your unsaved draft was restored."}
      </output>
      <Button type="button" look="quiet" onClick={onDiscard}>
        Discard
      </Button>
    </div>
  );
}
