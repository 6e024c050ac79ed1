import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { Cursor } from "@/lib/pastes/list";
import { cursorText } from "@/lib/web/api/list-query";
import styles from "./mine.module.css";

type Props = {
  path: string;
  search: Record<string, string>;
  onFirstPage: boolean;
  next: Cursor | null;
};

function listPath(path: string, parameters: Record<string, string>): string {
  const given = Object.entries(parameters).filter(([, value]) => value);
  return `${path}?${new URLSearchParams(given).toString()}`;
}

export function Pager({ path, search, onFirstPage, next }: Props): ReactNode {
  if (onFirstPage && !next) return null;
  return (
    <nav className={styles.pager} aria-label="Pages">
      {!onFirstPage && <ButtonLink href={listPath(path, search)}>Newest</ButtonLink>}
      {next && (
        <ButtonLink href={listPath(path, { ...search, cursor: cursorText(next) })}>
          Older
        </ButtonLink>
      )}
    </nav>
  );
}
