import { memo, type ReactNode } from "react";
import { MarkdownDocument } from "@/components/reader/markdown/markdown-document";
import { Flow } from "@/components/reader/views/flow";
import { takeRoom } from "@/components/reader/views/page-room";
import type { View, ViewProps } from "@/components/reader/views/view";
import { askWorker } from "@/components/workers/ask-worker";
import workers from "@/lib/generated/workers.json";
import { ChunkedText } from "./chunked-text";
import type { Cell, Notebook, Part } from "./notebook";
import styles from "./notebook.module.css";
import type { NotebookJob } from "./parse-notebook";

function PartView({ part, id }: { part: Part; id: string }): ReactNode {
  switch (part.kind) {
    case "document":
      return <MarkdownDocument tree={part.tree} pictureOf={(name) => part.pictures?.get(name)} />;
    case "picture": {
      const { url, width, height, description } = part;
      // oxlint-disable-next-line nextjs/no-img-element
      return <img src={url} {...{ width, height }} alt={description} decoding="async" />;
    }
    case "note":
      return <p data-unsearched>{part.text}</p>;
    default: {
      const language = part.kind === "code" ? part.language : undefined;
      return (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Arrow keys scroll it.
        <pre className={styles.text} data-kind={part.kind} dir="ltr" tabIndex={0}>
          <ChunkedText chunks={part.chunks} code={language ? { language, id } : undefined} />
        </pre>
      );
    }
  }
}

const CellView = memo(function CellView({ cell, id }: { cell: Cell; id: string }): ReactNode {
  const { from, to, count, parts } = cell;
  return (
    <div
      className={styles.cell}
      data-from={from}
      data-to={to}
      data-prompt={count === undefined ? undefined : `[${count ?? " "}]`}
    >
      {parts.map((part, index) => (
        <PartView key={index} {...{ part, id }} />
      ))}
    </div>
  );
});

function NotebookView(props: ViewProps<Notebook>): ReactNode {
  const { model, index: file } = props;
  return (
    <Flow {...props}>
      <div className={styles.notebook}>
        {model.cells.length === 0 && <p>This notebook has no cells.</p>}
        {model.cells.map((cell, index) => (
          <CellView key={index} cell={cell} id={`cell ${file} ${index}`} />
        ))}
      </div>
    </Flow>
  );
}

export const view: View<Notebook> = {
  async read(source, signal) {
    const job: NotebookJob = { text: source.text, idPrefix: `nb${source.index}-` };
    const notebook = await askWorker<Notebook>(workers.notebook, job, signal);
    return typeof notebook === "string" ? notebook : (takeRoom(source, notebook.size) ?? notebook);
  },
  Shown: NotebookView,
};
