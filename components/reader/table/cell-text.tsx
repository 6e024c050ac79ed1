import { type ReactNode, useState } from "react";
import { unseenAfter } from "@/components/reader/text/invisible";
import { linksIn } from "@/components/reader/text/links";
import { type Mark, pieces } from "@/components/reader/text/pieces";
import { formatCount } from "@/components/ui/format";
import styles from "./table-view.module.css";

/** A screen holds hundreds of cells, so each shows no more than this until it is opened. */
const FOLDED = { length: 400, lines: 8, unseen: 20 };
/** An open cell shows this much at a time. */
const PART_LENGTH = 10_000;

/** Never inside a surrogate pair. */
const cutAt = (text: string, at: number): number =>
  Math.min(text.length, at + Number(/[\uDC00-\uDFFF]/.test(text[at] ?? "")));

function foldedLength(text: string): number {
  if (text.length <= FOLDED.length && !/[^ -~]/.test(text)) return text.length;
  const start = text.slice(0, cutAt(text, FOLDED.length)).split("\n", FOLDED.lines).join("\n");
  return unseenAfter(start, FOLDED.unseen) ?? start.length;
}

type Props = {
  text: string;
  /** Their offsets count from the cell's start. */
  marks: Mark[];
  /** It stands in a button, which can hold no link or other button. */
  wrapIn?: (text: ReactNode) => ReactNode;
};

/** A cell as it was written. A long one is folded, and opens for a press or for Find. */
export function CellText({ text, marks, wrapIn }: Props): ReactNode {
  const folded = foldedLength(text);
  const current = marks.find((mark) => mark.current);
  const [chosen, setChosen] = useState<{ part?: number; match?: number }>({});
  const matched =
    current && current.end > folded ? Math.floor(current.start / PART_LENGTH) : undefined;
  const part = current && chosen.match !== current.start ? (matched ?? chosen.part) : chosen.part;
  const show = (next?: number): void => setChosen({ part: next, match: current?.start });

  const start = cutAt(text, (part ?? 0) * PART_LENGTH);
  const end = part === undefined ? folded : cutAt(text, (part + 1) * PART_LENGTH);
  const shown = text.slice(start, end);
  const layers = {
    runs: [],
    marks: marks.map((mark) => ({ ...mark, start: mark.start - start, end: mark.end - start })),
    links: wrapIn ? [] : linksIn(shown, end < text.length),
  };
  const content = <bdi data-text="">{pieces(shown, { start: 0, end: shown.length }, layers)}</bdi>;
  const parts = Math.ceil(text.length / PART_LENGTH);

  return (
    <>
      {wrapIn?.(content) ?? content}
      {folded < text.length && (
        <span className={styles.more}>
          <button
            type="button"
            aria-expanded={part !== undefined}
            onClick={() => show(part === undefined ? 0 : undefined)}
          >
            {part === undefined ? `… ${formatCount(text.length - folded)} more` : "Less"}
          </button>
          {part !== undefined && parts > 1 && (
            <>
              <span>{`Part ${formatCount(part + 1)} of ${formatCount(parts)}`}</span>
              <button type="button" onClick={() => show((part + parts - 1) % parts)}>
                Previous
              </button>
              <button type="button" onClick={() => show((part + 1) % parts)}>
                Next
              </button>
            </>
          )}
        </span>
      )}
    </>
  );
}
