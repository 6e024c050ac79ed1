import { type ReactNode, use } from "react";
import { EditMark } from "@/components/reader/address/line-link";
import type { Stretch } from "@/components/reader/text/invisible";
import { type Layers, type Mark, pieces } from "@/components/reader/text/pieces";
import type { Run } from "@/components/reader/text/rows";
import { isCode, Kind, type Patch } from "./patch";
import type { Cell } from "./rows";

const KIND_NAMES = Object.keys(Kind);

type Props = {
  patch: Patch;
  cell: Cell;
  /** Of its line in the source, where there is a source to link to. */
  id?: string;
  isSelected: boolean;
  runs?: Run[];
  /** These two count from the start of the line. */
  marks?: Mark[];
  words?: Stretch[];
};

/** Those that touch a piece of a line, counted from the piece's start. */
const within = <T extends Stretch>(all: T[], offset: number, { length }: string): T[] =>
  all
    .filter(({ start, end }) => end > offset && start < offset + length)
    .map((each) => ({
      ...each,
      start: Math.max(0, each.start - offset),
      end: Math.min(length, each.end - offset),
    }));

/** Text of the patch's author, in which invisible characters are harmless. */
export const safely = (text: string, marks: Mark[] = []): ReactNode =>
  pieces(text, { start: 0, end: text.length }, { runs: [], marks, links: [] });

function withWords(text: string, words: Stretch[], layers: Layers): ReactNode {
  const cuts = [0, ...words.flatMap(({ start, end }) => [start, end]), text.length];
  return cuts.slice(1).map((end, at) => (
    <span key={at} data-changed={at % 2 === 1 ? "" : undefined}>
      {pieces(text, { start: cuts[at] ?? 0, end }, layers)}
    </span>
  ));
}

/** Its text is the source's line and no more: the style sheet draws the numbers. */
export function CellView(props: Props): ReactNode {
  const { patch, cell, id, isSelected, runs = [], words = [] } = props;
  const { line, kind, offset, signs, text, side } = cell;
  const mark = use(EditMark);
  const isRepeated = side === "after" && kind === Kind.context;
  const marks = (props.marks ?? []).map((each) => ({
    ...each,
    current: each.current && !isRepeated,
  }));
  const textAt = offset + signs.length;
  const numberOn = (own: "before" | "after"): number | undefined =>
    ((side ?? own) === own && offset === 0 && patch[own][line]) || undefined;
  const Change = kind === Kind.added ? "ins" : kind === Kind.removed ? "del" : "div";

  return (
    <div
      id={offset === 0 && !isRepeated ? id : undefined}
      data-cell={line}
      data-offset={offset || undefined}
      data-kind={KIND_NAMES[kind]}
      data-side={side}
      data-selected={isSelected ? "" : undefined}
      aria-hidden={isRepeated || undefined}
    >
      <a
        href={id && `#${id}${mark}`}
        target={id && "_self"}
        data-number={line}
        data-before={numberOn("before")}
        data-after={numberOn("after")}
        tabIndex={-1}
        aria-hidden
      />
      <Change>
        {isCode(kind) && <span data-signs>{safely(signs, within(marks, 0, signs))}</span>}
        <span data-text>
          <span>
            {withWords(text, within(words, textAt, text), {
              runs,
              marks: within(marks, textAt, text),
              links: [],
            })}
          </span>
        </span>
      </Change>
      {kind === Kind.miscountedHunk && offset === 0 && (
        <small data-warning="Its counts do not fit its lines. It may have been edited or cut short." />
      )}
    </div>
  );
}
