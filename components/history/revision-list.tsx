import type { ReactNode } from "react";
import { formatSize } from "@/components/ui/format";
import { Time } from "@/components/ui/time/time";
import type { RevisionSummary } from "@/lib/pastes/history";
import { historyPath } from "@/lib/pastes/paths";
import styles from "./history.module.css";
import { LinkWithKey } from "./link-with-key";

/** A script may edit a paste thousands of times. Choosing one at either end shows further ones. */
const NEIGHBOURS = 50;

type Props = {
  pasteKey: string;
  revisions: RevisionSummary[];
  chosen: RevisionSummary;
  /** Absent where nobody else has had a hand in the paste. */
  nameOf?: (userId: string | null) => string;
};

export function RevisionList({ pasteKey, revisions, chosen, nameOf }: Props): ReactNode {
  const at = revisions.indexOf(chosen);
  const near = revisions.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS);
  return (
    <nav className={styles.revisions} aria-label="Revisions">
      {near.map(({ number, createdAt, size, current, byId }) => (
        <LinkWithKey
          key={number}
          href={historyPath(pasteKey, number)}
          aria-current={number === chosen.number}
        >
          Revision {number}
          {current && " (current)"}
          {nameOf && (
            <small>
              by <bdi>{nameOf(byId)}</bdi>
            </small>
          )}
          <small>
            <Time at={createdAt} exact /> · {formatSize(size)}
          </small>
        </LinkWithKey>
      ))}
    </nav>
  );
}
