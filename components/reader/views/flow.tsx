import { type PointerEvent, type ReactNode, use, useEffect, useRef, useState } from "react";
import { EditMark, hashOf, type LineRange } from "@/components/reader/address/line-link";
import { useAnchors } from "@/components/reader/markdown/use-anchors";
import styles from "./flow.module.css";
import { revealBlock } from "./reveal";
import { useFlowFind } from "./use-flow-find";
import type { ViewProps } from "./view";

type Props = ViewProps<unknown> & { children: ReactNode };

const fromOf = (block: HTMLElement): number => Number(block.dataset.from);
const toOf = (block: HTMLElement): number => Number(block.dataset.to);

const blocksIn = (root: HTMLElement | null): HTMLElement[] => [
  ...(root?.querySelectorAll<HTMLElement>("[data-from]") ?? []),
];

/** The innermost blocks that these lines of the source became. */
function blocksOf(root: HTMLElement | null, { from, to }: Omit<LineRange, "file">): HTMLElement[] {
  const within = blocksIn(root).filter((block) => fromOf(block) <= to && toOf(block) >= from);
  return within.filter((block, index) => !block.contains(within[index + 1] ?? null));
}

/** A line that shows as nothing, such as a blank one, leads to what follows it. */
function blockFor(root: HTMLElement | null, line: number): HTMLElement | undefined {
  const all = blocksIn(root);
  const [own] = blocksOf(root, { from: line, to: line });
  const next = all.find((block) => fromOf(block) > line);
  const isAround = own && next && own.contains(next) && fromOf(own) < line;
  return (isAround ? next : own) ?? next ?? all.at(-1);
}

/**
 * Gives Find and line links to a document that is all in the page. Its blocks name their lines of the
 * source in `data-from` and `data-to`, and Find passes over whatever has `data-unsearched`.
 */
export function Flow({ children, ...props }: Props): ReactNode {
  const { index: file, selected, spot } = props;
  const root = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<{ line: number; top: number }>();
  const mark = use(EditMark);
  useFlowFind(root, props);
  useAnchors(root);

  useEffect(() => {
    const blocks = selected ? blocksOf(root.current, selected) : [];
    for (const block of blocks) block.dataset.selected = "";
    return () => blocks.forEach((block) => delete block.dataset.selected);
  }, [selected]);

  useEffect(() => {
    if (!spot || "match" in spot) return undefined;
    if ("end" in spot) return revealBlock(document.body.querySelector("footer") ?? document.body);
    const block = blockFor(root.current, spot.line);
    return block && revealBlock(block);
  }, [spot]);

  function point({ target, currentTarget }: PointerEvent<HTMLElement>): void {
    const block = (target as Element).closest<HTMLElement>("[data-from]");
    if (!block) return;
    const top = block.getBoundingClientRect().top - currentTarget.getBoundingClientRect().top;
    setPointed({ line: fromOf(block), top });
  }

  return (
    <div className={styles.flow} onPointerOver={point}>
      {pointed && (
        <a
          className="not-printed"
          href={hashOf({ file, from: pointed.line, to: pointed.line }) + mark}
          target="_self"
          title={`Link to line ${pointed.line}`}
          data-number={pointed.line}
          style={{ top: pointed.top }}
          tabIndex={-1}
          aria-hidden
        />
      )}
      <div ref={root} data-flow={file}>
        {children}
      </div>
    </div>
  );
}
