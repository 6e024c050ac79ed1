import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { cursorText } from "@/lib/http/input/list-query";
import type { Cursor } from "@/lib/pastes/list";
import styles from "./mine.module.css";
import type { Search } from "./search-form";

type Props = { search: Search; onFirstPage: boolean; next: Cursor | null };

function listPath(parameters: Record<string, string>): string {
  const given = Object.entries(parameters).filter(([, value]) => value);
  return `/mine?${new URLSearchParams(given).toString()}`;
}

export function Pager({ search, onFirstPage, next }: Props): ReactNode {
  if (onFirstPage && !next) return null;
  return (
    <nav className={styles.pager} aria-label="Pages">
      {!onFirstPage && <ButtonLink href={listPath(search)}>Newest</ButtonLink>}
      {next && (
        <ButtonLink href={listPath({ ...search, cursor: cursorText(next) })}>Older</ButtonLink>
      )}
    </nav>
  );
}
