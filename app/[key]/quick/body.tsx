import { type ReactNode, useEffect } from "react";
import "@/components/ui/frame/globals.css";
import { PlainPaste } from "@/app/[key]/plain-paste";
import { SiteFrame } from "@/components/ui/frame/site-frame";
import { AccountLink } from "@/components/ui/session/account-link";
import type { PasteView } from "@/lib/web/view/paste-view";

/** The element that carries the paste from the server to the page's script. */
export const DATA_ID = "paste";

export function Body({ paste }: { paste: PasteView }): ReactNode {
  useEffect(() => void performance.mark("hydrated"), []);
  return (
    <SiteFrame accountLink={<AccountLink />}>
      <PlainPaste paste={paste} />
    </SiteFrame>
  );
}
