import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { copyText } from "@/components/ui/clipboard";
import styles from "./action-form.module.css";

export function NewToken({ token }: { token: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  return (
    <div className={styles.notice}>
      <p>Copy your new token now. It will not be shown again.</p>
      <output className={styles.token} aria-label="New token">
        {token}
      </output>
      <span className="needs-script">
        <Button type="button" onClick={() => void copyText(token).then(setCopied)}>
          {copied ? "Copied" : "Copy token"}
        </Button>
      </span>
    </div>
  );
}
