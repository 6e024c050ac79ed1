"use client";

import type { ReactNode } from "react";
import { ListFoot } from "@/components/mine/list-foot";
import mine from "@/components/mine/mine.module.css";
import type { LinkAction } from "./link-form-state";
import styles from "./link-list.module.css";
import { useLinkForm } from "./use-link-form";

type Props = {
  action: LinkAction;
  /** Shown in place of the rows, if there are none. */
  empty: ReactNode;
  children: ReactNode[];
};

/** One form for every row's Delete, so that its answer outlasts the row. */
export function LinkList({ action, empty, children }: Props): ReactNode {
  const { done, error, props } = useLinkForm(action);
  return (
    <form className={mine.form} {...props}>
      {children.length > 0 ? <ul className={styles.list}>{children}</ul> : empty}
      <ListFoot done={done} error={error} />
    </form>
  );
}
