import { type ReactNode, use } from "react";
import { EXPIRIES } from "@/components/editor/expiries";
import { Button } from "@/components/ui/button";
import { ConfirmPopover } from "@/components/ui/confirm-popover";
import { optionsOf } from "@/components/ui/form/options-of";
import { sendWithoutSecret } from "@/components/ui/form/send-without-secret";
import { IconButton } from "@/components/ui/icon-button";
import { X } from "@/components/ui/icons";
import { SelectionContext } from "./list-form";
import styles from "./mine.module.css";
import { pastesInWords } from "./report";

/** Delete, and any other actions on the ticked rows. The style sheet shows it only while there are some. */
export function BulkBar({ children }: { children?: ReactNode }): ReactNode {
  const { ticked, pending, clear } = use(SelectionContext);
  const count = ticked ?? <span className={styles.count} />;
  return (
    <fieldset className={styles.bulk} aria-label="Selected pastes">
      <p>
        <span className={`needs-script ${styles.clear}`}>
          <IconButton label="Clear the selection" icon={X} onClick={clear} />
        </span>
        <strong>{count} selected</strong>
      </p>
      {children}
      <ConfirmPopover
        label="Delete"
        question={ticked ? `Delete ${pastesInWords(ticked)}?` : <>Delete the {count} selected?</>}
        warning={`${ticked === 1 ? "Its link" : "Their links"} will stop working for everyone. This cannot be undone.`}
        name="intent"
        value="delete"
        disabled={pending}
      />
    </fieldset>
  );
}

/** `tags` are the member's, to suggest. */
export function MemberActions({ tags }: { tags: string[] }): ReactNode {
  const { kept, ticked, pending } = use(SelectionContext);
  const action = (intent: string, label: string): ReactNode => (
    <Button name="intent" value={intent} disabled={pending}>
      {label}
    </Button>
  );
  return (
    <BulkBar>
      <div>
        <input
          name="tags"
          aria-label="Tags to add or remove"
          placeholder="Tags"
          list="known-tags"
          autoCapitalize="none"
          ref={sendWithoutSecret}
          defaultValue={ticked === undefined ? kept?.tags : undefined}
        />
        <datalist id="known-tags">
          {tags.map((tag) => (
            <option key={tag}>{tag}</option>
          ))}
        </datalist>
        {action("tag", "Add tag")}
        {action("untag", "Remove tag")}
      </div>
      <div>
        <select name="ttl" aria-label="New expiry">
          {optionsOf({ "": "New expiry…", ...EXPIRIES })}
        </select>
        {action("expire", "Apply")}
      </div>
      {action("pin", "Pin")}
      {action("unpin", "Unpin")}
    </BulkBar>
  );
}
