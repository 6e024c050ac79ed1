import { type ReactNode, use } from "react";
import { fileAnchor, SecretMark } from "@/components/reader/address/line-link";
import styles from "@/components/reader/reader.module.css";
import { formatSize } from "@/components/ui/format";
import type { FileView } from "@/lib/web/view/paste-view";

/** More names than this would push the text off a phone's screen. */
const LISTED_OPENLY = 5;

export function FileIndex({ files }: { files: FileView[] }): ReactNode {
  const mark = use(SecretMark);
  if (files.length === 1) return null;
  const index = (
    <nav className={styles.index} aria-label="Files">
      {files.map(({ name, size }, index) => (
        <a key={name} href={`#${fileAnchor(index)}${mark}`} target="_self">
          <bdi>{name}</bdi> <small>{formatSize(size)}</small>
        </a>
      ))}
    </nav>
  );
  if (files.length <= LISTED_OPENLY) return index;
  return (
    <details className={styles.foldedIndex}>
      <summary>{files.length} files</summary>
      {index}
    </details>
  );
}
