import { Fragment, type ReactNode } from "react";

/** Those that are not empty, with a dot between each two. */
export function Facts({ of }: { of: ReactNode[] }): ReactNode {
  return of.filter(Boolean).map((fact, index) => (
    <Fragment key={index}>
      {index > 0 && " · "}
      {fact}
    </Fragment>
  ));
}
