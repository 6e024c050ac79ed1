import { Fragment, type HTMLAttributes, memo, type ReactNode, use } from "react";
import { EditMark } from "@/components/reader/address/line-link";
import type { Mark } from "@/components/reader/text/pieces";
import { ArrowDown, ArrowUp } from "@/components/ui/icons";
import { lineId } from "@/lib/pastes/paths";
import { isFilled } from "@/lib/text/tables/values";
import type { Sort } from "./arrange";
import { CellText } from "./cell-text";
import { cellAt, cellsOf, columnLetters, type Table } from "./table";

export type RowProps = {
  table: Table;
  file: number;
  row: number;
  place: number;
  isSelected: boolean;
  /** Their offsets count from the row's start. */
  marks?: Mark[];
};

type InColumns = { columns: number[] };

function attributesOf({
  table,
  file,
  row,
  place,
  isSelected,
}: RowProps): HTMLAttributes<HTMLElement> & Record<`data-${string}`, string | number | undefined> {
  const line = table.lines[row] ?? 0;
  return {
    id: lineId(file, line),
    "data-place": place,
    "data-from": line,
    // Of the text that Find searches.
    "data-line": place + 1,
    "data-selected": isSelected ? "" : undefined,
  };
}

/** The number is drawn by the style sheet, so that it is never copied. */
function LineLink({ table, file, row }: RowProps): ReactNode {
  const line = table.lines[row] ?? 0;
  return (
    <a
      href={`#${lineId(file, line)}${use(EditMark)}`}
      target="_self"
      data-number={line}
      tabIndex={-1}
      aria-label={`Line ${line}`}
    />
  );
}

function contentOf(
  { table, row, marks = [] }: RowProps,
  column: number,
): { text: string; marks: Mark[] } {
  const { text, offset } = cellAt(table, row, column);
  const within = marks
    .filter(({ start, end }) => end > offset && start < offset + text.length)
    .map((mark) => ({ ...mark, start: Math.max(0, mark.start - offset), end: mark.end - offset }));
  return { text, marks: within };
}

const cellAttributes = ({ columns }: Table, column: number): Record<string, unknown> => ({
  "aria-colindex": column + 2,
  "data-column": column,
  "data-numeric": columns[column]?.isNumeric ? "" : undefined,
});

/** With an empty cell wherever columns are left out. */
const inColumns = (columns: number[], draw: (column: number) => ReactNode): ReactNode =>
  columns.map((index, at) => (
    <Fragment key={index}>
      {index > (columns[at - 1] ?? 0) + 1 && <td aria-hidden />}
      {draw(index)}
    </Fragment>
  ));

export function TitleRow(props: RowProps): ReactNode {
  return (
    <div {...attributesOf(props)}>
      <LineLink {...props} />
      {cellsOf(props.table, props.row).map(
        (cell, column) =>
          isFilled(cell) && (
            <span key={column} data-column={column}>
              <CellText {...contentOf(props, column)} />
            </span>
          ),
      )}
    </div>
  );
}

type HeaderProps = InColumns & {
  table: Table;
  /** Without one, the columns have letters. */
  header?: RowProps;
  sort?: Sort;
  onSort: (column: number) => void;
};

export function HeaderRow({ table, header, columns, sort, onSort }: HeaderProps): ReactNode {
  function headerCell(column: number): ReactNode {
    const direction = sort?.column === column ? sort.direction : undefined;
    const Arrow = direction === "ascending" ? ArrowUp : ArrowDown;
    const content = header && contentOf(header, column);
    const letters = isFilled(content?.text ?? "") ? undefined : columnLetters(column);
    const button = (name?: ReactNode): ReactNode => (
      <button
        type="button"
        data-letters={letters}
        aria-label={letters && `Column ${letters}`}
        onClick={() => onSort(column)}
      >
        {name}
        {direction && <Arrow aria-hidden />}
      </button>
    );
    return (
      <th scope="col" aria-sort={direction} {...cellAttributes(table, column)}>
        {content ? <CellText {...content} wrapIn={button} /> : button()}
      </th>
    );
  }
  return (
    <tr aria-rowindex={1} {...(header && attributesOf(header))}>
      <th scope="col" aria-colindex={1}>
        {header ? <LineLink {...header} /> : <span className="visually-hidden">Line</span>}
      </th>
      {inColumns(columns, headerCell)}
    </tr>
  );
}

export const BodyRow = memo(function BodyRow(
  props: RowProps & InColumns & { index: number },
): ReactNode {
  const { table, row, columns, index } = props;
  const isTotals = table.hasTotals && row === table.lines.length - 1;
  return (
    <tr aria-rowindex={index + 2} data-totals={isTotals ? "" : undefined} {...attributesOf(props)}>
      <th scope="row" aria-colindex={1}>
        <LineLink {...props} />
      </th>
      {inColumns(columns, (column) => (
        <td {...cellAttributes(table, column)}>
          <CellText {...contentOf(props, column)} />
        </td>
      ))}
    </tr>
  );
});
