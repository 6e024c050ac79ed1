import type { Root, RootContent } from "hast";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { memo, type ReactNode } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { askWorker } from "@/components/reader/views/ask-worker";
import { Flow } from "@/components/reader/views/flow";
import type { View, ViewProps } from "@/components/reader/views/view";
import workers from "@/lib/generated/workers.json";
import { MAX_CHARACTERS } from "./limits";
import styles from "./markdown-view.module.css";

/** A component each, so that React can pause between blocks. */
const Block = memo(function Block({ node }: { node: RootContent }): ReactNode {
  return toJsxRuntime(node, { Fragment, jsx, jsxs, tableCellAlignToStyle: false }) as ReactNode;
});

function MarkdownView(props: ViewProps<Root>): ReactNode {
  const blocks = props.model.children.filter(({ type }) => type === "element");
  return (
    <Flow {...props}>
      <article className={styles.markdown} data-long={blocks.length > 200 || undefined}>
        {blocks.map((node, index) => (
          <Block key={index} node={node} />
        ))}
      </article>
    </Flow>
  );
}

export const view: View<Root> = {
  read: async ({ text, file, paste }, signal) =>
    text.length > MAX_CHARACTERS
      ? `The preview takes up to ${MAX_CHARACTERS.toLocaleString("en")} characters.`
      : askWorker(workers.markdown, { text, idPrefix: `md${paste.files.indexOf(file)}-` }, signal),
  Shown: MarkdownView,
};
