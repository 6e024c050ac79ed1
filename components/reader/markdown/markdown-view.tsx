"use client";

import type { RootContent } from "hast";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { memo, type ReactNode } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import styles from "./markdown-view.module.css";
import { useMarkdown } from "./use-markdown";

/** A component each, so that React can pause between blocks. */
const Block = memo(function Block({ node }: { node: RootContent }): ReactNode {
  return toJsxRuntime(node, { Fragment, jsx, jsxs, tableCellAlignToStyle: false }) as ReactNode;
});

export default function MarkdownView({ text }: { text: string }): ReactNode {
  const outcome = useMarkdown(text);
  if (!outcome || "failure" in outcome) {
    return (
      <output className={styles.message}>{outcome?.failure ?? "Preparing the preview…"}</output>
    );
  }
  const blocks = outcome.children.filter(({ type }) => type === "element");
  return (
    <article className={styles.markdown} data-long={blocks.length > 200 || undefined}>
      {blocks.map((node, index) => (
        <Block key={index} node={node} />
      ))}
    </article>
  );
}
