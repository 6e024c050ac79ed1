import type { ReactNode } from "react";
import { SearchBox } from "@/components/ui/form/search-box";
import { counted, formatCount } from "@/components/ui/format";
import { bodyStart } from "./arrange";
import type { Table } from "./table";
import styles from "./table-view.module.css";
import type { Arranging } from "./use-arrangement";

function countInWords(table: Table, { order, wishes }: Arranging["shown"]): string {
  const start = bodyStart(table, wishes);
  const all = counted(table.lines.length - start, "row");
  return wishes.filter.trim() ? `${formatCount(order.length - start)} of ${all}` : all;
}

export function TableTools({ table, ...arranging }: Arranging & { table: Table }): ReactNode {
  const { wishes, wish, shown, hasFailed } = arranging;
  return (
    <div className={styles.tools}>
      <SearchBox
        name={undefined}
        aria-label="Filter rows"
        placeholder="Filter rows"
        value={wishes.filter}
        onChange={({ target }) => wish({ filter: target.value })}
      />
      <output>{hasFailed ? "Could not sort or filter" : countInWords(table, shown)}</output>
      <label className="not-printed">
        <input
          type="checkbox"
          checked={wishes.hasHeader}
          onChange={({ target }) => wish({ hasHeader: target.checked })}
        />
        Header
      </label>
    </div>
  );
}
