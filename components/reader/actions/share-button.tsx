import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { copyText } from "@/components/ui/clipboard";
import { Share2 } from "@/components/ui/icons";
import styles from "./actions.module.css";
import { linkTo } from "./links";
import { useNotice } from "./use-notice";

/** False where there is no share sheet, or it is not allowed. Closing it counts as done. */
async function openShareSheet(url: string): Promise<boolean> {
  try {
    await navigator.share({ url });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

export function ShareButton(): ReactNode {
  const [notice, tell] = useNotice();

  async function share(): Promise<void> {
    const url = linkTo("page");
    if ("share" in navigator && (await openShareSheet(url))) return;
    tell((await copyText(url)) ? "Link copied" : "Could not copy the link.");
  }

  return (
    <span className="needs-script">
      <Button type="button" onClick={() => void share()}>
        <Share2 aria-hidden /> <span className={styles.label}>Share</span>
      </Button>
      {notice}
    </span>
  );
}
