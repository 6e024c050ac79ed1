import type { ReactNode } from "react";
import styles from "./mine.module.css";
import { nextPageOf, type Noun, type Progress, progressInWords } from "./progress";
import type { View } from "./view";
import { ViewLink } from "./view-link";

type Props = {
  path: string;
  noun: Noun;
  view: View;
  /** Absent if the list could not be had. */
  progress?: Progress;
  onGoOn?: () => void;
};

/** Says how many rows there are, and offers to go on with a search that ran out of time. */
export function ListStatus({ path, noun, view, progress, onGoOn }: Props): ReactNode {
  const isIncomplete = progress && (progress.outOfTime || progress.damaged > 0);
  return (
    <div className={styles.status} data-incomplete={isIncomplete}>
      <output tabIndex={-1}>{progress && progressInWords(view, progress, noun)}</output>
      {progress?.outOfTime && (
        <ViewLink path={path} view={nextPageOf(view, progress)} onFollow={onGoOn} asButton>
          Keep searching
        </ViewLink>
      )}
    </div>
  );
}
