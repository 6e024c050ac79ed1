import { Fragment, type ReactNode, type RefObject, useLayoutEffect, useMemo } from "react";
import type { Mark } from "@/components/reader/text/pieces";
import piecesStyles from "@/components/reader/text/pieces.module.css";
import type { TextDocument } from "@/components/reader/text/text-document";
import { marksInLines } from "@/components/reader/views/line-marks";
import type { ViewProps } from "@/components/reader/views/view";
import { counted } from "@/components/ui/format";
import { usePrinting } from "@/components/ui/use-printing";
import { bodyStart, type Sort } from "./arrange";
import { columnEdges, columnSlots } from "./column-layout";
import { BodyRow, HeaderRow, type RowProps, TitleRow } from "./rows";
import styles from "./table-view.module.css";
import type { TableModel } from "./table.worker";
import type { Arranging } from "./use-arrangement";
import { useHeldCells } from "./use-held-cells";
import { useScrollWindow } from "./use-scroll-window";
import { columnOfMatch, placeOfSpot, useSpot } from "./use-spot";
import { slotsOf } from "./windows";

/** What fits across a sheet, and some 40 sheets. */
const PRINTED = { columns: 12, rows: 2000 };

type Props = ViewProps<TableModel> &
  Arranging & { frame: RefObject<HTMLDivElement | null>; searchable: TextDocument };

function nextSort(sort: Sort | undefined, column: number): Sort | undefined {
  if (sort?.column !== column) return { column, direction: "ascending" };
  return sort.direction === "ascending" ? { column, direction: "descending" } : undefined;
}

/** The table, in a frame that scrolls both ways. Only the cells near the screen are in the page. */
export function TableGrid(props: Props): ReactNode {
  const { model, paste, index: file, frame, wrap, selected, spot, found, searchable } = props;
  const { table } = model;
  const { order, wishes } = props.shown;
  const start = bodyStart(table, wishes);
  const isPrinting = usePrinting();
  const { near, left, room, unit } = useScrollWindow(frame, order.length, wrap);
  const held = useHeldCells(frame);

  useLayoutEffect(() => {
    frame.current?.scrollTo({ top: 0 });
  }, [frame, order]);
  const target = useMemo(() => spot && placeOfSpot(spot, table, order), [spot, table, order]);
  useSpot(frame, spot, target, () => props.wish({ filter: "" }));

  const marksAt = (place: number): Mark[] | undefined =>
    found && marksInLines(searchable, found, spot, place + 1, place + 2).get(place + 1);
  const matchColumn =
    target !== undefined && spot && "match" in spot
      ? columnOfMatch(table, order[target] ?? 0, marksAt(target))
      : 0;
  const edges = useMemo(
    () => columnEdges(table.columns, wrap || isPrinting, room),
    [table, wrap, isPrinting, room],
  );
  const slots = isPrinting
    ? columnSlots(edges.slice(0, PRINTED.columns + 1), 0, 0, [])
    : columnSlots(edges, left, room, [matchColumn, ...held.map(({ column }) => column)]);
  // The same list for as long as the same columns are drawn, so that rows are not drawn again.
  const drawn = String(slots.map(({ index }) => index));
  const columns = useMemo(() => drawn.split(",").map(Number), [drawn]);

  const body = {
    from: start,
    until: Math.min(order.length, isPrinting ? start + PRINTED.rows : Infinity),
  };
  const rows = slotsOf(body, isPrinting ? body : near, [
    target ?? -1,
    ...held.map(({ place }) => place),
  ]);

  function rowAt(place: number): RowProps {
    const row = order[place] ?? 0;
    const [line = 0, lastLine = 0] = [table.lines[row], table.lastLines[row]];
    const isSelected = selected !== undefined && selected.from <= lastLine && selected.to >= line;
    return { table, file, row, place, isSelected, marks: marksAt(place) };
  }

  const gutter = String(table.lines.at(-1)).length + 3;
  const widths = [gutter, ...slots.flatMap(({ gap, width }) => (gap ? [gap, width] : width))];
  const total = widths.reduce((sum, width) => sum + width, 0);
  const name = paste.files[file]?.name ?? "The table";
  const isCutShort = body.until < order.length || columns.length < table.columns.length;
  return (
    <div
      ref={frame}
      className={`${styles.frame} ${piecesStyles.pieces}`}
      data-file={file}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- A label needs a role, and it is no fieldset.
      role="group"
      aria-label={name}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The arrow keys scroll it.
      tabIndex={0}
    >
      <div data-ruler="" />
      {table.above > 0 && (
        <div className={styles.title} style={{ "--gutter": `${gutter}ch` } as object}>
          {Array.from({ length: table.above }, (_, place) => (
            <TitleRow key={place} {...rowAt(place)} />
          ))}
        </div>
      )}
      <table
        aria-label={name}
        aria-rowcount={order.length - start + 1}
        aria-colcount={table.columns.length + 1}
        aria-busy={props.isBusy}
        style={{ width: `${total}ch` }}
      >
        <colgroup>
          {widths.map((width, at) => (
            <col
              key={at}
              style={{ width: isPrinting ? `${(100 * width) / total}%` : `${width}ch` }}
            />
          ))}
        </colgroup>
        <thead>
          <HeaderRow
            {...{ table, columns }}
            header={wishes.hasHeader ? rowAt(table.above) : undefined}
            sort={wishes.sort}
            onSort={(column) => props.wish({ sort: nextSort(props.wishes.sort, column) })}
          />
        </thead>
        <tbody>
          {rows.map(({ index: place, skipped }) => (
            <Fragment key={order[place]}>
              {skipped > 0 && (
                <tr
                  aria-hidden
                  data-gap-from={place - skipped}
                  style={{ height: skipped * unit }}
                />
              )}
              <BodyRow {...rowAt(place)} columns={columns} index={place - start} />
            </Fragment>
          ))}
        </tbody>
      </table>
      {isPrinting && isCutShort && (
        <p className={styles.note}>
          {`The printout stops at ${counted(rows.length, "row")} and ${counted(columns.length, "column")}. Download the paste for the rest.`}
        </p>
      )}
    </div>
  );
}
