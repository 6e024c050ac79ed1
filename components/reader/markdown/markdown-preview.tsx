import type { Root } from "hast";
import { type ReactNode, startTransition, useEffect, useId, useRef, useState } from "react";
import { NOT_LOADED } from "@/components/workers/messages";
import { MarkdownDocument } from "./markdown-document";
import styles from "./markdown.module.css";
import { readMarkdown } from "./read-markdown";
import { useAnchors } from "./use-anchors";

type Props = { text: string; pictureOf?: (name: string) => string | undefined };

/** A text that is being written. The last preview stays until the next is ready. */
export function MarkdownPreview({ text, pictureOf }: Props): ReactNode {
  const idPrefix = `md${useId()}`;
  const [outcome, setOutcome] = useState<Root | string>("Preparing the preview…");
  const page = useRef<HTMLDivElement>(null);
  useAnchors(page);

  useEffect(() => {
    const stop = new AbortController();
    void readMarkdown({ text, idPrefix }, stop.signal)
      .catch(() => NOT_LOADED)
      .then((read) => {
        if (!stop.signal.aborted) startTransition(() => setOutcome(read));
      });
    return () => stop.abort();
  }, [text, idPrefix]);

  if (typeof outcome === "string") return <output className={styles.message}>{outcome}</output>;
  return (
    <div ref={page} className={styles.page}>
      <MarkdownDocument tree={outcome} pictureOf={pictureOf} />
    </div>
  );
}
