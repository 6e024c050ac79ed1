"use client";

import type { ReactNode } from "react";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { fileHeading } from "@/lib/text/file-heading";
import type { PasteView } from "@/lib/web/view/paste-view";
import { CopyButton } from "./copy-button";
import { DownloadButton } from "./download-button";
import { isShareable } from "./links";
import { MoreMenu } from "./more-menu";
import { ShareButton } from "./share-button";

type Props = { paste: PasteView; loadText: (fileIndex: number) => Promise<string> };

export function Actions({ paste, loadText }: Props): ReactNode {
  const markKept = useLeaveWarning(paste.usedReading);
  const texts = paste.files.flatMap(({ name, image }, index) => (image ? [] : { name, index }));
  const hasPictures = texts.length < paste.files.length;

  async function loadAll(): Promise<string> {
    const sections = texts.map(
      async ({ name, index }, place) =>
        (texts.length > 1 ? fileHeading(name, place) : "") + (await loadText(index)),
    );
    return (await Promise.all(sections)).join("");
  }

  return (
    <>
      {texts.length === 0 ? (
        <DownloadButton paste={paste} onKept={markKept} />
      ) : (
        <CopyButton
          main
          label={hasPictures ? "Copy text" : texts.length > 1 ? "Copy all" : "Copy"}
          loadText={loadAll}
          onCopied={hasPictures ? undefined : markKept}
        />
      )}
      {isShareable(paste) && <ShareButton />}
      <MoreMenu paste={paste} onKept={markKept} />
    </>
  );
}
