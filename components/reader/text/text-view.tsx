import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { LineRange } from "@/components/reader/address/line-link";
import type { Found } from "@/components/reader/find/found";
import { KeepPlace, middleRow, topRow } from "@/components/reader/scrolling/keep-place";
import { Sections } from "@/components/reader/scrolling/section";
import { blockOf, scrollToSpot, type Spot } from "@/components/reader/scrolling/spot";
import { useFreshStart } from "@/components/reader/scrolling/use-fresh-start";
import { useHeights } from "@/components/reader/scrolling/use-heights";
import { BlockView } from "./block-view";
import type { Block } from "./blocks";
import type { Hiding } from "./hiding";
import type { ShownText } from "./shown-text";
import type { Snapshot } from "./text-document";
import styles from "./text-view.module.css";

type Props = {
  shown: ShownText;
  snapshot: Snapshot;
  file: number;
  label: string;
  /** How many blocks the first HTML holds. They stay in the page for good. */
  headBlocks: number;
  /** Of the highest line number to expect; settled at the start, so that the text never shifts. */
  digits: number;
  wrap: boolean;
  selected?: LineRange;
  spot?: Spot;
  found?: Found;
  hiding?: Hiding;
};

export function TextView(props: Props): ReactNode {
  const { shown, snapshot, file, label, headBlocks, digits, wrap, selected, spot, found } = props;
  const { blocks, status } = snapshot;
  const { hiding } = props;
  const ref = useRef<HTMLPreElement>(null);
  const heightOf = useHeights(ref, blocks, { wrap, asTerminal: shown.asTerminal, hiding });
  const target = spot && heightOf && blockOf(spot, snapshot, shown.asTerminal);

  useLayoutEffect(() => {
    const block = ref.current?.querySelector(`[data-block="${target}"]`);
    if (spot && block) scrollToSpot(spot, block);
  }, [spot, target]);

  function renderBlock(index: number): ReactNode {
    const block = blocks[index];
    if (!block) return null;
    const hasSelected =
      selected && selected.from <= block.nextLine && selected.to >= block.firstLine;
    return (
      <BlockView
        key={index}
        {...{ shown, file, block, found, hiding }}
        isHead={index < headBlocks}
        {...(hasSelected && { from: selected.from, to: selected.to })}
        next={blocks[index + 1]}
        currentMatch={spot && "match" in spot && spot.block === index ? spot.match : undefined}
      />
    );
  }

  // With the first and last lines always there, Select All reaches the true ends.
  const isShown = ({ index }: Block): boolean => Boolean(heightOf?.(index, index + 1));
  const last = status === "loading" ? -1 : blocks.findLastIndex(isShown);
  const { round, held } = useFreshStart(file, hiding, heightOf);
  const pinned = [...held, target ?? -1, blocks.findIndex(isShown), last];
  const { first, startedLive } = shown.document;
  // A live paste is read at its end, so no room is kept after that.
  const grows = !startedLive && (first.status !== "whole" || first.blocks.length > headBlocks);
  return (
    <pre
      ref={ref}
      className={styles.text}
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- A label needs a role, and this must stay a pre.
      role="group"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Arrow keys scroll it sideways.
      tabIndex={0}
      aria-label={label}
      aria-busy={status === "loading"}
      data-file={file}
      data-digits={digits}
      data-starting={heightOf ? undefined : ""}
      data-grows={grows ? "" : undefined}
    >
      <KeepPlace when={hiding?.by === "filter" && hiding} place={middleRow}>
        <KeepPlace when={hiding?.by === "fold" && hiding} place={topRow}>
          <code>
            {Array.from({ length: headBlocks }, (_, index) => renderBlock(index))}
            {heightOf && (
              <Sections
                start={headBlocks}
                end={blocks.length}
                layout={{ pinned, heightOf, round, renderBlock }}
              />
            )}
          </code>
        </KeepPlace>
      </KeepPlace>
    </pre>
  );
}
