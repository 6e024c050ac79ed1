import type { ReactNode } from "react";
import { invisibleLabel, invisibleStretches, type Stretch } from "./invisible";
import type { Pen } from "./pen";
import type { Row, Run } from "./rows";

export type Mark = Stretch & { current: boolean };

type Props = {
  row: Row;
  /** Absent on the later parts of a line that spans blocks. */
  id?: string;
  runs?: Run[];
  marks?: Mark[];
  selected: boolean;
  rightToLeft: boolean;
};

const STYLES = ["bold", "italic", "underline", "struck"] as const;

function styled(pen: Pen | undefined, text: ReactNode, key: number): ReactNode {
  if (!pen) return text;
  const ink = pen.ink ?? (pen.faint ? "grey" : undefined);
  const paper = pen.inverse ? (ink ?? "plain") : pen.paper;
  const style = STYLES.filter((name) => pen[name]).join(" ");
  if (!ink && !paper && !style) return text;
  return (
    <span
      key={key}
      data-tone={paper ?? ink}
      data-filled={paper && ""}
      data-style={style || undefined}
    >
      {text}
    </span>
  );
}

/** Returns a function that finds the stretch at an offset, for offsets that only ever grow. */
function walk<T extends { start?: number; end: number }>(
  stretches: T[],
): (offset: number) => T | undefined {
  let index = 0;
  return (offset) => {
    while ((stretches[index]?.end ?? Infinity) <= offset) index++;
    const stretch = stretches[index];
    return (stretch?.start ?? 0) <= offset ? stretch : undefined;
  };
}

/** The text, split wherever its colour, a match or an invisible character begins or ends. */
function pieces(text: string, runs: Run[], marks: Mark[]): ReactNode {
  const invisible = invisibleStretches(text);
  const edges = [
    ...runs.map(({ end }) => end),
    ...[...marks, ...invisible].flatMap(({ start, end }) => [start, end]),
  ];
  if (edges.length === 0) return text;

  const starts = [...new Set([0, ...edges])]
    .filter((edge) => edge < text.length)
    .toSorted((a, b) => a - b);
  const [runAt, markAt, invisibleAt] = [walk(runs), walk(marks), walk(invisible)];
  return starts.map((start, index) => {
    const piece = text.slice(start, starts[index + 1]);
    const content = invisibleAt(start) ? (
      // HTML cannot hold a NUL or a CR. Copying reads the text itself, so only the length matters here.
      <span key={start} data-invisible={invisibleLabel(piece)}>
        {piece.replaceAll("\0", "\uFFFD").replaceAll("\r", "\uFFFD")}
      </span>
    ) : (
      styled(runAt(start)?.pen, piece, start)
    );
    const mark = markAt(start);
    return mark ? (
      <mark key={start} aria-current={mark.current || undefined}>
        {content}
      </mark>
    ) : (
      content
    );
  });
}

/** The number is drawn by the style sheet, so that it is never copied. */
export function RowView({
  row,
  id,
  runs = row.runs ?? [],
  marks = [],
  selected,
  rightToLeft,
}: Props): ReactNode {
  return (
    <span
      id={id}
      dir={rightToLeft ? "rtl" : undefined}
      data-line={row.line}
      data-selected={selected ? "" : undefined}
    >
      {id && <a href={`#${id}`} target="_self" data-number={row.line} tabIndex={-1} aria-hidden />}
      {pieces(row.text, runs, marks)}
    </span>
  );
}
