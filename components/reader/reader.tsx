import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { formatTime } from "@/components/ui/format";
import type { PasteView } from "@/lib/http/paste-view";
import { downloadPath, rawPath } from "@/lib/pastes/paths";
import { FilePanel } from "./file-panel";
import styles from "./reader.module.css";

function lifeOf({ burned, expiresAt }: PasteView): string {
  if (burned) return "Now burned: copy what you need before you leave this page.";
  return expiresAt ? `Expires ${formatTime(expiresAt)}` : "Never expires";
}

export function Reader({ paste }: { paste: PasteView }): ReactNode {
  const { key, title, files, burned } = paste;
  return (
    <>
      <div className={styles.heading}>
        <div>
          <h1>{title ?? files[0]?.name ?? "Untitled"}</h1>
          <p>{lifeOf(paste)}</p>
        </div>
        {!burned && (
          <ButtonLink href={downloadPath(key)}>
            <Download aria-hidden /> Download
          </ButtonLink>
        )}
      </div>
      {files.map((file) => (
        <FilePanel key={file.name} file={file} rawLink={burned ? null : rawPath(key, file.name)} />
      ))}
    </>
  );
}
