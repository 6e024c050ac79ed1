import type { ReactNode } from "react";
import { titleOf } from "@/components/reader/heading";
import { expiryInWords, formatSize, formatTime, visitsInWords } from "@/components/ui/format";
import type { PasteDetails } from "@/lib/pastes/details";
import { gateWords } from "@/lib/pastes/gate-words";
import { pagePath, statsPath } from "@/lib/pastes/paths";
import { totalSize } from "@/lib/pastes/total-size";
import styles from "./mine.module.css";
import { VISIBILITY_NAMES } from "./search-form";

export function PasteRow({ paste, visits }: { paste: PasteDetails; visits: number }): ReactNode {
  const title = titleOf(paste);
  const facts = [
    formatTime(paste.createdAt.toISOString()),
    formatSize(totalSize(paste.files)),
    expiryInWords(paste.expiresAt?.toISOString() ?? null),
  ];
  const marks = [
    paste.hidden && "Hidden",
    paste.visibility !== "unlisted" && VISIBILITY_NAMES[paste.visibility],
    ...gateWords(paste.gate, "mark"),
  ].filter((mark) => mark !== false);
  return (
    <li>
      <label className={styles.tick}>
        <input type="checkbox" name="key" value={paste.key} aria-label={`Select ${title}`} />
      </label>
      <a href={pagePath(paste.key)}>
        <span>
          <strong dir="auto">{title}</strong>
          {marks.map((mark) => (
            <span key={mark} className={styles.mark}>
              {mark}
            </span>
          ))}
        </span>
        <small>{facts.join(" · ")}</small>
      </a>
      <a className={styles.visits} href={statsPath(paste.key)} title="Statistics">
        {visitsInWords(visits)}
      </a>
    </li>
  );
}
