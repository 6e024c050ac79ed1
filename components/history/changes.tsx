import type { ReactNode } from "react";
import type { FileChange, Hunk } from "@/lib/pastes/compare";
import styles from "./changes.module.css";

function labelOf({ before, after }: FileChange): string {
  const [old, now] = [before ?? "Text", after ?? "Text"];
  if (before === undefined) return `${now} (added)`;
  if (after === undefined) return `${old} (removed)`;
  return before === after ? now : `${old} → ${now}`;
}

function HunkView({ newStart, lines }: Hunk): ReactNode {
  return (
    <pre>
      <small>Line {newStart}</small>
      {lines.map((line, index) => {
        if (line.startsWith("\\")) return null;
        const Line = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
        return <Line key={index}>{`${line[0]} ${line.slice(1)}`}</Line>;
      })}
    </pre>
  );
}

function Hunks({ hunks }: Pick<FileChange, "hunks">): ReactNode {
  if (hunks === "too_large")
    return <p>This change is too large to show. Download both revisions to compare them.</p>;
  if (hunks.length === 0)
    return <p>The lines are the same. Only the name, line ends or charset changed.</p>;
  return hunks.map((hunk) => <HunkView key={hunk.newStart} {...hunk} />);
}

export function Changes({ changes }: { changes: FileChange[] }): ReactNode {
  if (changes.length === 0) return <p>The text is the same. This edit changed only settings.</p>;
  return changes.map((change, index) => (
    <div key={index} className={styles.change}>
      <h3 dir="auto">{labelOf(change)}</h3>
      <Hunks hunks={change.hunks} />
    </div>
  ));
}
