import {
  type ComponentType,
  createContext,
  type MouseEventHandler,
  type ReactNode,
  use,
} from "react";
import { EditMark } from "@/components/reader/address/line-link";
import type { LineSpan } from "./hiding";
import { linksIn, WithLinks } from "./links";
import { type Mark, pieces } from "./pieces";
import type { Row, Run } from "./rows";

export type RowProps = {
  row: Row;
  /** The lines that it stands for. */
  lines: LineSpan;
  /** Absent on the later parts of a line that spans blocks. */
  id?: string;
  /** Unless it ends in a line break, its line goes on in the next block. */
  isCut: boolean;
  runs?: Run[];
  marks?: Mark[];
  look: Look;
};

type Look = { isRightToLeft: boolean; isSelected: boolean; isFolded: boolean; followsGap: boolean };

type Props = RowProps & {
  /** It stands at the end of the row's first line, and may hold no text, which would be copied. */
  control?: ReactNode;
  firstLineOnly?: boolean;
  className?: string;
  onClick?: MouseEventHandler;
  level?: string;
  isCurrent?: boolean;
};

export const flag = (isSet?: boolean): "" | undefined => (isSet ? "" : undefined);

const TAB_COLUMNS = 4;
const DEEPEST_INDENT = 3;

/** In tab stops. The style sheet hangs what wraps below that. */
function indentOf(text: string): number | undefined {
  const blanks = /^[ \t]{1,12}/.exec(text)?.[0];
  if (!blanks) return undefined;
  const columns = blanks.replaceAll("\t", " ".repeat(TAB_COLUMNS)).length;
  return Math.min(Math.ceil(columns / TAB_COLUMNS), DEEPEST_INDENT);
}

/** The number is drawn by the style sheet, so that it is never copied. */
export function RowView(props: Props): ReactNode {
  const { row, id, isCut, runs = row.runs ?? [], marks = [], control, firstLineOnly } = props;
  const { look, className, onClick, level, isCurrent } = props;
  const { text, line } = row;
  const layers = { runs, marks, links: use(WithLinks) ? linksIn(text, isCut) : [] };
  const breakAt = control && text.includes("\n") ? text.indexOf("\n") : text.length;
  const end = firstLineOnly ? breakAt + 1 : text.length;
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- A tap only stands in for the row's button.
    <span
      id={id}
      data-line={line}
      data-indent={indentOf(text)}
      className={className}
      onClick={onClick}
      data-level={level}
      data-current={flag(isCurrent)}
      dir={look.isRightToLeft ? "rtl" : undefined}
      data-selected={flag(look.isSelected)}
      data-folded={flag(look.isFolded)}
      data-follows-gap={flag(look.followsGap)}
    >
      {id && (
        <a
          href={`#${id}${use(EditMark)}`}
          target="_self"
          data-number={line}
          tabIndex={-1}
          aria-hidden
        />
      )}
      {pieces(text, { start: 0, end: breakAt }, layers)}
      {control}
      {breakAt < text.length && pieces(text, { start: breakAt, end }, layers)}
    </span>
  );
}

/** What shows a file's rows. A log has its own. */
export const RowKind = createContext<ComponentType<RowProps>>(RowView);
