import { memo, type ReactNode, use, useMemo, useState } from "react";
import { EditMark } from "@/components/reader/address/line-link";
import { Button } from "@/components/ui/button";
import { counted, formatCount } from "@/components/ui/format";
import { lineId } from "@/lib/pastes/paths";
import { safely } from "./cell-view";
import { Counts, FileLabel } from "./file-label";
import styles from "./outline.module.css";
import type { Patch } from "./patch";

const PAGE = 250;

type Props = { patch: Patch; source?: number };

/** The commits and files of a patch, each of which leads to its place. */
export const Outline = memo(function Outline({ patch, source = 0 }: Props): ReactNode {
  const { files, commits } = patch;
  const mark = use(EditMark);
  const [shown, setShown] = useState(PAGE);
  const entries = useMemo(
    () => [...(commits.length > 1 ? commits : []), ...files].toSorted((a, b) => a.line - b.line),
    [files, commits],
  );
  const total = (of: "added" | "removed"): number => files.reduce((sum, file) => sum + file[of], 0);
  const totals = (
    <>
      {commits.length > 1 && `${counted(commits.length, "commit")}, `}
      {counted(new Set(files.map(({ name }) => name)).size, "file")}{" "}
      <Counts added={total("added")} removed={total("removed")} />
    </>
  );
  if (entries.length < 2) return <p className={styles.outline}>{totals}</p>;

  return (
    <details className={styles.outline} open>
      <summary>{totals}</summary>
      <ul aria-label="Changed files" className="not-printed">
        {entries.slice(0, shown).map((entry) => (
          <li key={entry.line}>
            <a href={`#${lineId(source, entry.line)}${mark}`} target="_self">
              {"subject" in entry ? (
                <b dir="auto">{safely(entry.subject)}</b>
              ) : (
                <FileLabel file={entry} />
              )}
            </a>
          </li>
        ))}
        {entries.length > shown && (
          <li>
            <Button type="button" look="quiet" onClick={() => setShown(shown + 4 * PAGE)}>
              Show more ({formatCount(entries.length - shown)} left)
            </Button>
          </li>
        )}
      </ul>
    </details>
  );
});
