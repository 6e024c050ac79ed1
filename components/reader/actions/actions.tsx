"use client";

import type { ReactNode } from "react";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { fileHeading } from "@/lib/text/file-heading";
import type { PasteView } from "@/lib/web/view/paste-view";
import { CopyButton } from "./copy-button";
import { isShareable } from "./links";
import { MoreMenu } from "./more-menu";
import { ShareButton } from "./share-button";

type Props = { paste: PasteView; loadText: (fileIndex: number) => Promise<string> };

export function Actions({ paste, loadText }: Props): ReactNode {
  const markKept = useLeaveWarning(paste.usedReading);
  const several = paste.files.length > 1;

  async function loadAll(): Promise<string> {
    const sections = paste.files.map(
      async ({ name }, index) => fileHeading(name, index) + (await loadText(index)),
    );
    return (await Promise.all(sections)).join("");
  }

  return (
    <>
      <CopyButton
        main
        label={several ? "Copy all" : "Copy"}
        loadText={several ? loadAll : () => loadText(0)}
        onCopied={markKept}
      />
      {isShareable(paste) && <ShareButton />}
      <MoreMenu paste={paste} onKept={markKept} />
    </>
  );
}
