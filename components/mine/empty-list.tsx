import { type ReactNode, use } from "react";
import styles from "@/components/editor/own-pastes/own-paste-list.module.css";
import { ButtonLink } from "@/components/ui/button";
import { newTeamPastePath } from "@/lib/teams/paths";
import { ScopeContext } from "./scope";
import { FILTERS, isNarrowed, type View, WHOLE_LIST } from "./view";
import { ViewLink } from "./view-link";

export function NoPastesYet({
  href = "/",
  children,
}: {
  href?: string;
  children: string;
}): ReactNode {
  return (
    <div className={styles.empty}>
      <p>{children}</p>
      <ButtonLink look="primary" href={href}>
        Start a new paste
      </ButtonLink>
    </div>
  );
}

type Props = { view: View; onShow: (view: View) => void };

/** What to do next. The status above it has said why there are no rows. */
export function EmptyList({ view, onShow }: Props): ReactNode {
  const { team } = use(ScopeContext);
  if (!isNarrowed(view) && !view.cursor)
    return team ? (
      <NoPastesYet href={newTeamPastePath(team.slug)}>
        Everyone in the team can read and edit the pastes that appear here.
      </NoPastesYet>
    ) : (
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
