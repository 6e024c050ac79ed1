import { type ReactNode, useEffect, useRef, useState } from "react";
import { KeepPlace } from "./keep-place";
import { useNear } from "./use-near";

const BRANCHES = 16;

export type Layout = {
  /** Blocks that must be in the page, wherever it is scrolled to. */
  pinned: number[];
  /** A guess at the height of the blocks from `start` up to `end`. It is 0 if all is hidden. */
  heightOf: (start: number, end: number) => number;
  /** See `useFreshStart`. */
  round: number;
  renderBlock: (index: number) => ReactNode;
};

type Props = { start: number; end: number; span: number; layout: Layout };

const isPinned = ({ start, end, layout }: Props): boolean =>
  layout.pinned.some((index) => index >= start && index < end);

/**
 * Blocks far from the screen are an empty box of about their height. Boxes nest, sixteen to one,
 * so that ten million lines are still only a few hundred elements.
 */
function Section({ start, end, span, layout }: Props): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  const open = useNear(ref, layout.round) || isPinned({ start, end, span, layout });
  const guess = layout.heightOf(start, end);

  // Once measured, it keeps its true height when it closes, until the guess itself changes.
  const [measured, setMeasured] = useState<{ guess: number; height: number }>();
  useEffect(() => {
    if (open && span === 1) setMeasured({ guess, height: ref.current?.offsetHeight ?? guess });
  }, [open, span, guess]);
  const height = measured?.guess === guess ? measured.height : guess;

  return (
    <KeepPlace when={open}>
      <span ref={ref} data-section style={open ? undefined : { height }}>
        {open && span === 1 && layout.renderBlock(start)}
        {open && span > 1 && (
          <Sections start={start} end={end} span={span / BRANCHES} layout={layout} />
        )}
      </span>
    </KeepPlace>
  );
}

export function Sections({
  start,
  end,
  span = BRANCHES ** 2,
  layout,
}: Omit<Props, "span"> & { span?: number }): ReactNode {
  const starts = Array.from(
    { length: Math.ceil((end - start) / span) },
    (_, index) => start + index * span,
  );
  return starts
    .map((each) => ({ start: each, end: Math.min(each + span, end), span, layout }))
    .filter((section) => layout.heightOf(section.start, section.end) > 0 || isPinned(section))
    .map((section) => <Section key={section.start} {...section} />);
}
