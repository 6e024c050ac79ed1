"use client";

import { type ReactNode, useLayoutEffect, useState } from "react";
import { hasDraft } from "./stored-draft";

type Props = { name: string; otherwise?: ReactNode; children: ReactNode };

/** Its children, if the tab had this draft when the page was loaded. */
export function IfDraft({ name, otherwise, children }: Props): ReactNode {
  const [found, setFound] = useState(false);
  // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the server's.
  useLayoutEffect(() => setFound(hasDraft(name)), [name]);
  return found ? children : otherwise;
}
