import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Download } from "@/components/ui/icons";
import { downloadPath, UNCOUNTED } from "@/lib/pastes/paths";
import type { PasteView } from "@/lib/web/view/paste-view";
import styles from "./actions.module.css";
import { saveCopy } from "./save-copy";
import { useNotice } from "./use-notice";

type Props = { paste: PasteView; onKept: () => void };

/** The main action of a paste that has no text to copy. */
export function DownloadButton({ paste, onKept }: Props): ReactNode {
  const [notice, tell] = useNotice();
  const save = (): void => void saveCopy(paste).then(onKept, () => tell("Could not save it."));
  const label = (
    <>
      <Download aria-hidden /> Download
    </>
  );
  return paste.fetchable ? (
    <span className={styles.main}>
      <ButtonLink look="primary" href={downloadPath(paste.key) + UNCOUNTED}>
        {label}
      </ButtonLink>
    </span>
  ) : (
    <span className={`needs-script ${styles.main}`}>
      <Button type="button" look="primary" onClick={save}>
        {label}
      </Button>
      {notice}
    </span>
  );
}
