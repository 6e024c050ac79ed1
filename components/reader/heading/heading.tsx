import type { ReactNode } from "react";
import { OwnerCorner } from "@/components/editor/own-pastes/own-paste-bar";
import styles from "@/components/reader/reader.module.css";
import { LockKeyhole, Users } from "@/components/ui/icons";
import { pagePath } from "@/lib/pastes/paths";
import type { PasteView } from "@/lib/web/view/paste-view";
import { Byline } from "./byline";
import { titleOf } from "./titles";

function Audience({ paste: { visibility, teamName } }: { paste: PasteView }): ReactNode {
  if (visibility !== "members" && visibility !== "team") return null;
  const readers = teamName ? `the team ${teamName}` : "members of this site";
  return (
    <span className={styles.audience} title={`Only ${readers} can read it`}>
      <Users aria-hidden /> <bdi>{teamName ?? "Members only"}</bdi>
    </span>
  );
}

export function Heading({ paste, embedded }: { paste: PasteView; embedded?: boolean }): ReactNode {
  const { key } = paste;
  const name = titleOf(paste);
  return (
    <div className={styles.heading}>
      {!embedded && <OwnerCorner pasteKey={key} isLive={paste.run?.live} />}
      <div className={styles.title}>
        <h1 dir="auto" title={name}>
          {embedded ? (
            <a href={pagePath(key)} target="_blank" rel="noreferrer">
              {name}
            </a>
          ) : (
            name
          )}
        </h1>
        <Audience paste={paste} />
        {paste.encrypted && (
          <span className={styles.audience} title="End-to-end encrypted: the site cannot read it">
            <LockKeyhole aria-hidden /> Encrypted
          </span>
        )}
      </div>
      <Byline paste={paste} />
    </div>
  );
}
