import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import styles from "./mine.module.css";
import { nextPageOf, type Progress } from "./progress";
import { firstPageOf, listPath, type View } from "./view";

type Props = { path: string; view: View; progress?: Progress };

export function Pager({ path, view, progress }: Props): ReactNode {
  const next = progress?.next && !progress.outOfTime && nextPageOf(view, progress);
  if (!view.cursor && !next) return null;
  const isNewestFirst = !view.sort || view.sort === "newest";
  return (
    <nav className={styles.pager} aria-label="Pages">
      {view.cursor && (
        <ButtonLink href={listPath(path, firstPageOf(view))}>
          {isNewestFirst ? "Newest" : "First page"}
        </ButtonLink>
      )}
      {next && (
        <ButtonLink href={listPath(path, next)}>{isNewestFirst ? "Older" : "Next page"}</ButtonLink>
      )}
    </nav>
  );
}
