import type { ReactNode } from "react";
import { SiteFooter } from "./site-footer";
import { SiteHeader } from "./site-header";

type Props = { accountLink: ReactNode; children: ReactNode };

export function SiteFrame({ accountLink, children }: Props): ReactNode {
  return (
    <>
      <SiteHeader accountLink={accountLink} />
      <main>{children}</main>
      <SiteFooter />
    </>
  );
}
