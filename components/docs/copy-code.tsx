"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { copyText } from "@/components/ui/clipboard";
import { Check, Copy } from "@/components/ui/icons";
import { useHydrated } from "@/components/ui/use-hydrated";

export function CopyCode({ code }: { code: string }): ReactNode {
  const [copied, setCopied] = useState<boolean>();
  const outcome = copied ? "Copied" : "Could not copy";
  return (
    <span className="needs-script">
      <Button
        type="button"
        look="quiet"
        disabled={!useHydrated()}
        onClick={() => void copyText(code).then(setCopied)}
        onBlur={() => setCopied(undefined)}
      >
        {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
        <span aria-live="polite">{copied === undefined ? "Copy" : outcome}</span>
      </Button>
    </span>
  );
}
