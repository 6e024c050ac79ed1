import { type ReactNode, type RefObject, useEffect } from "react";
import piecesStyles from "@/components/reader/text/pieces.module.css";
import { Button } from "@/components/ui/button";
import type { LaidOutPatch } from "./chunks";
import { Outline } from "./outline";
import styles from "./patch.module.css";
import { selectedSide } from "./selected-patch";
import { chooseSplit } from "./use-split";

type Props = {
  patch: LaidOutPatch;
  isSplit: boolean;
  /** The paste's file that holds the patch, unless it is a revision's. */
  source?: number;
  wrap: boolean;
  /** Of the element that holds the rows. */
  ref: RefObject<HTMLDivElement | null>;
  children: ReactNode;
};

/** What stands around a patch's rows. */
export function PatchFrame({ patch, isSplit, source, wrap, ref, children }: Props): ReactNode {
  useEffect(() => {
    const rows = ref.current;
    if (!rows) return undefined;
    const listening = new AbortController();
    const markSide = (): void => rows.setAttribute("data-selecting", selectedSide(rows) ?? "");
    document.addEventListener("selectionchange", markSide, listening);
    // Unwrapped code moves within its cells, so that both sides and their numbers stay on the screen.
    const follow = (): void => rows.style.setProperty("--scrolled", `${rows.scrollLeft}px`);
    rows.addEventListener("scroll", follow, listening);
    rows.style.setProperty("--widest", `${patch.widest}ch`);
    return () => listening.abort();
  }, [ref, patch]);

  return (
    <div
      className={`${styles.patch} ${piecesStyles.pieces}`}
      data-digits={Math.min(8, String(patch.highestNumber).length)}
    >
      <Outline {...{ patch, source }} />
      <span className={`needs-script not-printed ${styles.layout}`}>
        <Button
          type="button"
          look="quiet"
          aria-pressed={isSplit}
          onClick={() => chooseSplit(!isSplit)}
        >
          Side by side
        </Button>
      </span>
      <div
        ref={ref}
        className={styles.rows}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- A label needs a role, and this is no form.
        role="group"
        aria-label="Changes"
        tabIndex={wrap ? undefined : 0}
        data-file={source}
        data-split={isSplit ? "" : undefined}
        data-unwrapped={wrap ? undefined : ""}
      >
        <div>{children}</div>
      </div>
    </div>
  );
}
