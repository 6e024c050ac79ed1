import type { ReactNode } from "react";
import { useSecret } from "@/components/encryption/use-secret";
import { InputField } from "@/components/ui/form/field";
import styles from "./abuse.module.css";

const MEANING = (
  <p className="fine-print">
    If you give it, the key is sent to this site. Its moderators can then read all of the paste,
    later edits too, while they decide on it or on an appeal. Without it they see only your report,
    and can still hide or delete the paste.
  </p>
);

/** Lets a reporter give an encrypted paste's key: the one in this page's address, or one pasted in. */
export function KeyChoice({ typed }: { typed?: string }): ReactNode {
  const { secret, fault } = useSecret() ?? {};
  if (secret && !fault) {
    return (
      <div>
        <label className={styles.choice}>
          <input type="checkbox" name="encryption_key" value={secret} />
          Give the moderators the key to this encrypted paste
        </label>
        {MEANING}
      </div>
    );
  }
  return (
    <details className={styles.fold} open={Boolean(typed)}>
      <summary>Is the paste encrypted?</summary>
      <div>
        <InputField
          label="Its whole link, to give the moderators the key (optional)"
          name="encryption_key"
          inputMode="url"
          defaultValue={typed}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        {MEANING}
      </div>
    </details>
  );
}
