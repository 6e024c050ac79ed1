import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import styles from "@/components/editor/notices.module.css";

export function RestoredNotice({ onDiscard }: { onDiscard: () => void }): ReactNode {
  return (
    <div className={styles.restored}>
      <output>Your unsaved draft was restored.</output>
      <Button type="button" look="quiet" onClick={onDiscard}>
        Discard
      </Button>
    </div>
  );
}
