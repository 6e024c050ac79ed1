import { useEffect } from "react";
import { SITE_NAME_ID, withSiteName } from "@/components/ui/frame/site-name";

/** For a page that changes without a reload. Without a title, it leaves the first HTML's. */
export function useTabTitle(title?: string): void {
  useEffect(() => {
    const siteName = document.getElementById(SITE_NAME_ID)?.textContent ?? "";
    if (title) document.title = withSiteName(title, siteName);
  }, [title]);
}
