import { memo, type ReactNode, use, useMemo, useRef } from "react";
import type { Found } from "@/components/reader/find/found";
import { useMarks } from "@/components/reader/find/use-marks";
import { useHighlight } from "@/components/reader/highlight/use-highlight";
import { lineId } from "@/lib/pastes/paths";
import type { Block } from "./blocks";
import { directionOf } from "./direction";
import { InProse } from "./prose";
import { RowView } from "./row-view";
import { rowsOf, type ShownText } from "./shown-text";
import { useNear } from "./use-near";

export const FIRST_BLOCK_ID = "start";

type BlockProps = {
  shown: ShownText;
  file: number;
  block: Block;
  next?: Block;
  /** The selected lines, where any is in this block. */
  from?: number;
  to?: number;
  found?: Found;
  currentMatch?: number;
};

export const BlockView = memo(function BlockView(props: BlockProps): ReactNode {
  const { shown, file, block, next, from = 0, to = 0, found, currentMatch } = props;
  const { index } = block;
  const ref = useRef<HTMLSpanElement>(null);
  const inProse = use(InProse);
  const near = useNear(ref);
  const rows = useMemo(() => rowsOf(shown, block, next), [shown, block, next]);
  const runs = useHighlight(shown, index, rows, near);

  const isMarked = near || currentMatch !== undefined;
  const marks = useMarks(isMarked ? found : undefined, { file, block, next, rows, currentMatch });
  const startsInsideLine = block.continues && !(shown.asTerminal && block.inherited);
  const isPartOfLine = block.continues || (next?.continues ?? false);

  return (
    <span
      ref={ref}
      id={file === 0 && index === 0 ? FIRST_BLOCK_ID : undefined}
      data-block={index}
      data-long={isPartOfLine ? "" : undefined}
    >
      {rows.map((row, at) => (
        <RowView
          key={row.line}
          row={row}
          id={at === 0 && startsInsideLine ? undefined : lineId(file, row.line)}
          runs={runs?.[at]}
          marks={marks.get(at)}
          selected={row.line >= from && row.line <= to}
          rightToLeft={inProse && directionOf(row.text) === "rtl"}
        />
      ))}
    </span>
  );
});
