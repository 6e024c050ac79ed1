import { LockKeyhole, Users } from "lucide-react";
import type { ReactNode } from "react";
import { OwnerCorner } from "@/components/editor/own-pastes/own-paste-bar";
import { pagePath } from "@/lib/pastes/paths";
import type { FileView, PasteView, RunView } from "@/lib/web/view/paste-view";
import { Byline } from "./byline";
import styles from "./reader.module.css";

export const fileAnchor = (index: number): string => `F${index + 1}`;

type Titled = Pick<PasteView, "title"> & {
  files: Pick<FileView, "name">[];
  run?: Pick<RunView, "command"> | null;
};

export const titleOf = ({ title, files, run }: Titled): string =>
  title ??
  run?.command ??
  (files.length > 1 ? `${files[0]?.name} and ${files.length - 1} more` : files[0]?.name) ??
  "Untitled";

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
