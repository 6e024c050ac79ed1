import type { ReactNode } from "react";
import type { Destruction } from "@/lib/pastes/destroy-revision";
import { CLEAR_CACHE_PATH, editPath, historyPath } from "@/lib/pastes/paths";
import styles from "./history.module.css";
import { LinkWithKey } from "./link-with-key";

type Props = {
  pasteKey: string;
  destruction: Destruction;
  currentFiles: { name: string | null }[];
  encrypted?: boolean;
};

function alongWith(copies: number): string {
  if (copies === 0) return "";
  return `, along with ${copies === 1 ? "another" : `${copies} others`} that held the same text`;
}

/** What went, and where its text is still to be found. */
export function DestroyedNotice({
  pasteKey,
  destruction,
  currentFiles,
  encrypted,
}: Props): ReactNode {
  const { revision, copies, current, stillShown, keptBy } = destruction;
  const shown = currentFiles.filter((_, position) => stillShown.includes(position));
  return (
    <output className={styles.notice}>
      <strong>
        Revision {revision} was destroyed{alongWith(copies)}.
      </strong>
      {shown.length > 0 && (
        <span className={styles.warning}>
          Readers still see <bdi>{shown.map(({ name }) => name ?? "that text").join(", ")}</bdi>,
          which is the same in the current revision. To take it out,{" "}
          <LinkWithKey href={editPath(pasteKey)}>edit the paste</LinkWithKey>, then destroy revision{" "}
          {current} too.
        </span>
      )}
      {keptBy.length > 0 && (
        <span className={styles.warning}>
          One of its files is also in{" "}
          {keptBy.map((number, index) => (
            <span key={number}>
              {index > 0 && ", "}
              <LinkWithKey href={historyPath(pasteKey, number)}>revision {number}</LinkWithKey>
            </span>
          ))}
          , which only you can read.
        </span>
      )}
      {encrypted && (
        <span className={styles.warning}>
          The site cannot see inside an encrypted paste, so it finds only the copies that Restore or
          a change of settings made. Any other revision may hold the same text, even the current
          one.
        </span>
      )}
      <small>
        Other revisions may hold some of the same lines. Forks, downloads, unsaved drafts and
        backups keep what they have.
      </small>
      {/* oxlint-disable-next-line nextjs/no-img-element -- It makes a request, even without scripts. */}
      <img src={CLEAR_CACHE_PATH} alt="" hidden />
    </output>
  );
}
