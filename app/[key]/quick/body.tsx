import { type ReactNode, useEffect } from "react";
import "@/components/ui/frame/globals.css";
import { PlainPaste, type PlainProps } from "@/app/[key]/plain-paste";
import { SiteFrame } from "@/components/ui/frame/site-frame";
import { AccountLink } from "@/components/ui/session/account-link";

/** The element that carries the paste and the brand from the server to the page's script. */
export const DATA_ID = "paste";

export function Body(props: PlainProps): ReactNode {
  useEffect(() => void performance.mark("hydrated"), []);
  return (
    <SiteFrame brand={props.brand} accountLink={<AccountLink />}>
      <PlainPaste {...props} />
    </SiteFrame>
  );
}
