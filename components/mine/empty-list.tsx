import type { ReactNode } from "react";
import styles from "@/components/editor/own-pastes/own-paste-list.module.css";
import { ButtonLink } from "@/components/ui/button";
import { FILTERS, isNarrowed, type View, WHOLE_LIST } from "./view";
import { ViewLink } from "./view-link";

export function NoPastesYet({ children }: { children: string }): ReactNode {
  return (
    <div className={styles.empty}>
      <p>{children}</p>
      <ButtonLink look="primary" href="/">
        Start a new paste
      </ButtonLink>
    </div>
  );
}

type Props = { view: View; onShow: (view: View) => void };

/** What to do next. The status above it has said why there are no rows. */
export function EmptyList({ view, onShow }: Props): ReactNode {
  if (!isNarrowed(view) && !view.cursor)
    return (
      <NoPastesYet>Pastes that you make while signed in appear here, on any device.</NoPastesYet>
    );
  return (
    <div className={styles.empty}>
      {view.q.trim() && (
        <p>
          Search finds any part of a word in titles, file names, tags and text. Every word must
          occur, and "quotes" make a phrase.
        </p>
      )}
      {view.q.trim() && FILTERS.some((name) => view[name]) && (
        <ViewLink view={{ ...WHOLE_LIST, q: view.q, sort: view.sort }} onFollow={onShow} asButton>
          Search without the filters
        </ViewLink>
      )}
      <ViewLink view={WHOLE_LIST} onFollow={onShow} asButton>
        Show all pastes
      </ViewLink>
    </div>
  );
}
