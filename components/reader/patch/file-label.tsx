import type { ReactNode } from "react";
import { formatCount } from "@/components/ui/format";
import { safely } from "./cell-view";
import styles from "./outline.module.css";
import type { PatchFile } from "./patch";

export function Counts({ added, removed }: Pick<PatchFile, "added" | "removed">): ReactNode {
  if (added + removed === 0) return null;
  return (
    <span className={styles.counts}>
      <span>+{formatCount(added)}</span> <span>−{formatCount(removed)}</span>
    </span>
  );
}

export function FileLabel({ file }: { file: PatchFile }): ReactNode {
  const { name, earlierName, facts } = file;
  return (
    <>
      <span className={styles.name}>
        {earlierName && (
          <>
            <bdi>{safely(earlierName)}</bdi> →{" "}
          </>
        )}
        <bdi>{safely(name) || "Unnamed file"}</bdi>
        {facts.length > 0 && <small> {safely(facts.join(", "))}</small>}
      </span>{" "}
      <Counts {...file} />
    </>
  );
}
