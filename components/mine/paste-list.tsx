"use client";

import { type ReactNode, use, useEffect, useRef } from "react";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { checkSession } from "@/components/ui/session/standing";
import type { Facets } from "@/lib/pastes/list";
import { signInPath } from "@/lib/web/auth/return-path";
import { MemberActions } from "./bulk-actions";
import { EmptyList } from "./empty-list";
import type { Results } from "./fetch-listing";
import { type ListAction, ListForm } from "./list-form";
import { ListStatus } from "./list-status";
import styles from "./mine.module.css";
import { Pager } from "./pager";
import { PasteRow } from "./paste-row";
import { type Scope, ScopeContext } from "./scope";
import { SearchForm } from "./search-form";
import { SessionEnded } from "./session-ended";
import { useKeptFocus, useListKeys } from "./use-list-keys";
import { useLiveList } from "./use-live-list";
import { isSameView, listPath, type View } from "./view";

function ListFailure({ results, onRetry }: { results: Results; onRetry: () => void }): ReactNode {
  const { failure, listing, view } = results;
  const { path } = use(ScopeContext);
  const isSignedOut = failure?.code === "signed_out";
  // So that the header agrees.
  useEffect(() => {
    if (isSignedOut) checkSession();
  }, [isSignedOut]);
  if (!failure) return null;
  if (isSignedOut) return <SessionEnded signIn={signInPath(listPath(path, view))} />;
  return (
    <div className={styles.failure}>
      <Alert>{failure.detail}</Alert>
      {!listing && failure.code !== "invalid" && (
        <span className="needs-script">
          <Button onClick={onRetry}>Try again</Button>
        </span>
      )}
    </div>
  );
}

type Props = { scope: Scope; served: Results; facets: Facets; action: ListAction };

/** A member's or a team's pastes, with the form that searches them. */
export function PasteList({ scope, served, facets, action }: Props): ReactNode {
  const { view, results, loading, show, goOn, reload } = useLiveList(served, scope.path);
  const screen = useRef<HTMLDivElement>(null);
  const isBehind = !isSameView(view, results.view);
  useListKeys(screen, isBehind);
  useKeptFocus(screen, results);

  const { listing, view: shown } = results;
  // "Nothing matches" would seem to be said of the words that are now in the box.
  const isOutdated = isBehind && listing?.pastes.length === 0;
  const progress =
    listing && !isOutdated ? { ...listing, count: listing.pastes.length } : undefined;
  const showWithTyped = (next: View): void => show({ ...next, q: view.q });
  const rows = listing?.pastes.map((paste) => (
    <PasteRow
      key={paste.key}
      paste={paste}
      view={shown}
      now={listing.listedAt}
      onShow={showWithTyped}
    />
  ));
  return (
    <ScopeContext value={scope}>
      <div ref={screen} className={styles.screen} data-loading={loading}>
        <SearchForm view={view} facets={facets} onChange={show} />
        <ListFailure results={results} onRetry={reload} />
        <ListForm
          action={action}
          subject={listPath(scope.path, shown)}
          status={
            <ListStatus
              path={scope.path}
              noun="paste"
              view={shown}
              progress={progress}
              onGoOn={goOn}
            />
          }
          empty={listing && !listing.next && <EmptyList view={shown} onShow={show} />}
          bar={<MemberActions tags={facets.tags.map(({ name }) => name)} />}
        >
          {rows ?? []}
        </ListForm>
        <Pager path={scope.path} view={shown} progress={progress} />
      </div>
    </ScopeContext>
  );
}
