"use client";

import { type MouseEvent, type ReactNode, use } from "react";
import { ButtonLink } from "@/components/ui/button";
import { ScopeContext } from "./scope";
import { listPath, type View } from "./view";

type Props = {
  path?: string;
  view: View;
  /** Shows it in place. Without scripts, or in a new tab, the link is followed. */
  onFollow?: (view: View) => void;
  asButton?: boolean;
  title?: string;
  children: ReactNode;
};

export function ViewLink({ path, view, onFollow, asButton, ...props }: Props): ReactNode {
  const scope = use(ScopeContext);
  function onClick(event: MouseEvent): void {
    if (!onFollow || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onFollow(view);
  }
  const Link = asButton ? ButtonLink : "a";
  return <Link href={listPath(path ?? scope.path, view)} onClick={onClick} {...props} />;
}
