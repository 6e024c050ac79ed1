import type { Root } from "hast";
import type { ReactNode } from "react";
import { fileAnchor, hashOf, parseHash } from "@/components/reader/address/line-link";
import { pictureUrl } from "@/components/reader/picture/picture-url";
import { Flow } from "@/components/reader/views/flow";
import { takeRoom } from "@/components/reader/views/page-room";
import type { View, ViewProps } from "@/components/reader/views/view";
import { indexOfFile } from "./addresses";
import { MarkdownDocument } from "./markdown-document";
import styles from "./markdown.module.css";
import { readMarkdown } from "./read-markdown";

type Model = { tree: Root; pictures: (string | undefined)[] };

function MarkdownView(props: ViewProps<Model>): ReactNode {
  const { model, paste, index } = props;
  const fileCalled = (name: string): number =>
    indexOfFile(paste.files, name, paste.files[index]?.name ?? "");

  function linkTo(name: string, anchor: string): string | undefined {
    const file = name ? fileCalled(name) : index;
    if (file < 0) return undefined;
    const lines = parseHash(`#${anchor}`);
    if (lines) return hashOf({ ...lines, file });
    if (!anchor) return `#${fileAnchor(file)}`;
    return `#${file > 0 ? `F${file + 1}-` : ""}${encodeURIComponent(anchor)}`;
  }

  return (
    <Flow {...props}>
      <div className={styles.page}>
        <MarkdownDocument
          tree={model.tree}
          pictureOf={(name) => model.pictures[fileCalled(name)]}
          linkTo={linkTo}
        />
      </div>
    </Flow>
  );
}

export const view: View<Model> = {
  async read(source, signal) {
    const { text, index, paste } = source;
    const tree = await readMarkdown({ text, idPrefix: `md${index}-` }, signal);
    if (typeof tree === "string") return tree;
    const refusal = takeRoom(source, tree.data?.size ?? 0);
    if (refusal) return refusal;
    const pictures = paste.files.map(async (each) => each.image && pictureUrl(paste, each));
    return { tree, pictures: await Promise.all(pictures) };
  },
  Shown: MarkdownView,
};
