import type { ReactNode } from "react";
import { WholePatch } from "@/components/reader/patch/whole-patch";
import { unseenAfter } from "@/components/reader/text/invisible";
import type { FileChange } from "@/lib/pastes/changes-between";
import styles from "./history.module.css";

/** Each becomes an element, on the thread that serves everyone. */
const MOST_UNSEEN = 20_000;

const TOO_LARGE = "This change is too large to show. Download both revisions to compare them.";
const SAME_LINES = "The lines are the same. Only the name, line ends or charset changed.";

const quoted = (name: string | null, folder = ""): string =>
  JSON.stringify(folder + (name ?? "Text"));

function headerOf({ before, after }: FileChange): string[] {
  const [old = after ?? null, now = old] = [before, after];
  const header = [`diff --git ${quoted(old, "a/")} ${quoted(now, "b/")}`];
  if (before === undefined) header.push("new file mode 100644");
  if (after === undefined) header.push("deleted file mode 100644");
  if (old !== now) header.push(`rename from ${quoted(old)}`, `rename to ${quoted(now)}`);
  return header;
}

/** The changes as Git would write them, with a sentence where a file has no hunks. */
function patchOf(changes: FileChange[]): string {
  const bodyOf = ({ hunks }: FileChange): string[] => {
    if (hunks === "too_large") return [TOO_LARGE];
    if (hunks.length === 0) return [SAME_LINES];
    return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ]);
  };
  return `${changes.flatMap((change) => [...headerOf(change), ...bodyOf(change)]).join("\n")}\n`;
}

export const ChangesSince = ({ earlier }: { earlier?: number }): ReactNode => (
  <small>{earlier ? `Changes since revision ${earlier}` : "The earliest revision"}</small>
);

export function Changes({ changes }: { changes: FileChange[] }): ReactNode {
  if (changes.length === 0) return <p>The text is the same. This edit changed only settings.</p>;
  const text = patchOf(changes);
  if (unseenAfter(text, MOST_UNSEEN) !== undefined) return <p>{TOO_LARGE}</p>;
  return (
    <div className={styles.changes}>
      <WholePatch text={text} />
    </div>
  );
}
