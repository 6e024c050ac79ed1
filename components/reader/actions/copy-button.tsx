"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { copyText } from "@/components/ui/clipboard";
import { Copy } from "@/components/ui/icons";
import { useHydrated } from "@/components/ui/use-hydrated";
import styles from "./actions.module.css";
import { useNotice } from "./use-notice";

type Props = {
  label: string;
  loadText: () => Promise<string>;
  /** The main action shows its label; any other is an icon. */
  main?: boolean;
  onCopied?: () => void;
};

export function CopyButton({ label, loadText, main, onCopied }: Props): ReactNode {
  const [notice, tell] = useNotice();

  async function copy(): Promise<void> {
    const copied = await copyText(loadText());
    tell(copied ? "Copied" : "Could not copy. Try again, or download it.");
    if (copied) onCopied?.();
  }

  return (
    <span className={main ? `needs-script ${styles.main}` : "needs-script"}>
      <Button
        type="button"
        look={main ? "primary" : "quiet"}
        title={main ? undefined : label}
        disabled={!useHydrated()}
        onClick={() => void copy()}
      >
        <Copy aria-hidden />
        <span className={main ? undefined : "visually-hidden"}>{label}</span>
      </Button>
      {notice}
    </span>
  );
}
