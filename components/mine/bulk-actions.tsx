import type { ReactNode } from "react";
import { EXPIRIES } from "@/components/editor/choices";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { optionsOf } from "@/components/ui/options-of";
import styles from "./mine.module.css";
import { pastesInWords } from "./report";

type Props = {
  /** Unknown without scripts, where the style sheet counts. */
  ticked?: number;
  pending: boolean;
};

/** What can be done to the ticked rows. The style sheet shows it only while there are some. */
export function BulkActions({ ticked, pending }: Props): ReactNode {
  const count = ticked ?? <span className={styles.count} />;
  return (
    <div className={styles.bulk}>
      <strong>{count} selected</strong>
      <select name="ttl" aria-label="New expiry" required>
        {optionsOf({ "": "New expiry…", ...EXPIRIES })}
      </select>
      <Button name="intent" value="expire" disabled={pending}>
        Apply
      </Button>
      <ConfirmPopover
        label="Delete"
        question={ticked ? `Delete ${pastesInWords(ticked)}?` : <>Delete the {count} selected?</>}
        warning={`${ticked === 1 ? "Its link" : "Their links"} will stop working for everyone. This cannot be undone.`}
        name="intent"
        value="delete"
        formNoValidate
        disabled={pending}
      />
    </div>
  );
}
