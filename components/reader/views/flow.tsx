import type { ReactNode } from "react";
import type { ViewProps } from "./view";

type Props = ViewProps<unknown> & { children: ReactNode };

export function Flow({ children }: Props): ReactNode {
  return <div>{children}</div>;
}
