import type { ReactNode } from "react";
import { hasArrived, lineCountOf, type Snapshot } from "@/components/reader/text/text-document";
import { counted, formatSize } from "@/components/ui/format";
import { describePicture } from "@/lib/text/picture-type";
import type { FileView, PasteView } from "@/lib/web/view/paste-view";
import styles from "./file-header.module.css";

type Props = {
  paste: PasteView;
  file: FileView;
  snapshot: Snapshot;
  /** On a phone they take a second row, and that is the one which stays on the screen. */
  tools?: ReactNode;
  children: ReactNode;
};

/** The count comes last, since it may have to wait for the text. */
function factsOf({ language, size, log, image }: FileView, snapshot: Snapshot): string {
  if (image) return `${describePicture(image)} · ${formatSize(size)}`;
  const kind = log && (language?.id ?? "text") === "text" ? "Log" : language?.name;
  const lines = hasArrived(snapshot) ? lineCountOf(snapshot) : log?.lines;
  return [kind ?? "Plain text", formatSize(snapshot.size ?? size), lines && counted(lines, "line")]
    .filter(Boolean)
    .join(" · ");
}

export function FileHeader({ paste, file, snapshot, tools, children }: Props): ReactNode {
  const isTitle = paste.files.length === 1 && paste.title === null && !paste.run?.command;
  return (
    <header className={styles.header} data-with-tools={tools ? "" : undefined}>
      {file.name && (
        <b dir="auto" title={file.name} data-is-title={isTitle ? "" : undefined}>
          {file.name}
        </b>
      )}
      <p>{factsOf(file, snapshot)}</p>
      <div className={`not-printed ${styles.switches}`}>{children}</div>
      {tools && <div className={`not-printed ${styles.tools}`}>{tools}</div>}
    </header>
  );
}
