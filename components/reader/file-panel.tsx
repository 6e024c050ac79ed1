import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { formatSize } from "@/components/ui/format";
import type { FileView } from "@/lib/http/paste-view";
import styles from "./reader.module.css";

/** HTML cannot hold a NUL, and turns every CR into LF. */
const displayable = (text: string): string => text.replace(/\r\n?/g, "\n").replaceAll("\0", "␀");

function lineNumbers(text: string): string {
  const lines = text.replace(/\n$/, "").split("\n");
  return lines.map((_, index) => index + 1).join("\n");
}

export function FilePanel({
  file,
  rawLink,
}: {
  file: FileView;
  rawLink: string | null;
}): ReactNode {
  const text = displayable(file.text);
  return (
    <section className={styles.file}>
      <header>
        <p>{[file.name, file.language?.name, formatSize(file.size)].filter(Boolean).join(" · ")}</p>
        {rawLink && (
          <ButtonLink look="quiet" href={rawLink}>
            Raw
          </ButtonLink>
        )}
      </header>
      <div className={styles.code}>
        <div aria-hidden>{lineNumbers(text)}</div>
        <pre>
          <code>{text}</code>
        </pre>
      </div>
    </section>
  );
}
