import { memo, type ReactNode, use, useMemo, useRef } from "react";
import { type Found, hitKey } from "@/components/reader/find/found";
import { marksOf } from "@/components/reader/find/marks";
import { useHighlight } from "@/components/reader/highlight/use-highlight";
import { useNear } from "@/components/reader/scrolling/use-near";
import { lineId } from "@/lib/pastes/paths";
import type { Block } from "./blocks";
import { runsRightToLeft } from "./direction";
import { countShown, type Hiding, linesOfBlock, linesOfRow } from "./hiding";
import { InProse } from "./prose";
import { flag, RowKind } from "./row-view";
import type { Row } from "./rows";
import { rowsOf, type ShownText } from "./shown-text";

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
  hiding?: Hiding;
  /** It is in the first HTML. */
  isHead: boolean;
};

const codeOf = (rows: Row[]): string =>
  rows
    .map(({ text }) => text)
    .join("")
    .replace(/\n$/, "");

export const BlockView = memo(function BlockView(props: BlockProps): ReactNode {
  const { shown, file, block, next, from = 0, to = 0, found, currentMatch, hiding, isHead } = props;
  const { index } = block;
  const ref = useRef<HTMLSpanElement>(null);
  const inProse = use(InProse);
  const RowComponent = use(RowKind);
  const near = useNear(ref);
  const rows = useMemo(() => rowsOf(shown, block, next), [shown, block, next]);
  const { document, language } = shown;
  const code = useMemo(() => (language ? codeOf(rows) : ""), [language, rows]);
  const runs = useHighlight({ documentId: `file ${document.id}`, index, language, code }, near);

  const isMarked = near || currentMatch !== undefined;
  const hit = isMarked ? found?.hits.get(hitKey(shown, block)) : undefined;
  const marks = marksOf(hit, { rows, currentMatch });
  const startsInsideLine = block.continues && !(shown.asTerminal && block.inherited);
  const isPartOfLine = block.continues || (next?.continues ?? false);
  const blockLines = linesOfBlock(block, next, shown.asTerminal);

  function renderRow(row: Row, at: number): ReactNode {
    const lines = linesOfRow(rows, at, blockLines);
    const isHidden = countShown(lines, hiding) === 0;
    // Without scripts and on paper nothing is folded, so the first HTML keeps such rows.
    if (isHidden && !(isHead && hiding?.by === "fold")) return null;
    const startsLine = at > 0 || !startsInsideLine;
    const followsGap = hiding?.by === "filter" && startsLine && hiding.hides(row.line - 1);
    return (
      <RowComponent
        key={row.line}
        row={row}
        lines={lines}
        id={startsLine ? lineId(file, row.line) : undefined}
        isCut={next !== undefined}
        runs={runs?.[at]}
        marks={marks.get(at)}
        look={{
          isRightToLeft: inProse && runsRightToLeft(row.text),
          isSelected: row.line >= from && row.line <= to,
          isFolded: isHidden,
          followsGap,
        }}
      />
    );
  }

  return (
    <span
      ref={ref}
      id={file === 0 && index === 0 ? FIRST_BLOCK_ID : undefined}
      data-block={index}
      data-long={flag(isPartOfLine)}
    >
      {rows.map(renderRow)}
    </span>
  );
});
