import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { TextDocument } from "@/components/reader/text/text-document";
import { useCopier } from "@/components/reader/use-text-copy";
import type { View, ViewProps } from "@/components/reader/views/view";
import { askWorker } from "@/components/workers/ask-worker";
import workers from "@/lib/generated/workers.json";
import { selectedCells } from "./selection";
import { TableGrid } from "./table-grid";
import { TableTools } from "./table-tools";
import styles from "./table-view.module.css";
import type { TableModel } from "./table.worker";
import { useArrangement } from "./use-arrangement";

function TableView(props: ViewProps<TableModel>): ReactNode {
  const { model, onSearchable } = props;
  const frame = useRef<HTMLDivElement>(null);
  const arranging = useArrangement(model);
  const { order, searchable: text } = arranging.shown;
  const searchable = useMemo(() => new TextDocument({ text }), [text]);
  useEffect(() => onSearchable(searchable), [onSearchable, searchable]);

  useCopier(frame, (range, element) => selectedCells(range, element, model.table, order));

  return (
    <div className={styles.view}>
      <TableTools table={model.table} {...arranging} />
      <TableGrid {...props} {...arranging} {...{ frame, searchable }} />
    </div>
  );
}

export const view: View<TableModel> = {
  read: ({ text }, signal) => askWorker(workers.table, { text }, signal),
  Shown: TableView,
};
