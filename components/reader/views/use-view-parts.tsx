import { Component, useCallback, useEffect, useState, type ReactNode } from "react";
import { fileAnchor } from "@/components/reader/address/line-link";
import type { PanelProps } from "@/components/reader/file/file-panel";
import styles from "@/components/reader/file/file-panel.module.css";
import { KeepPlace } from "@/components/reader/scrolling/keep-place";
import { blockBeingRead, sourceLineOf } from "@/components/reader/scrolling/row-on-screen";
import type { TextDocument } from "@/components/reader/text/text-document";
import { useWrap } from "@/components/reader/use-wrap";
import { Button } from "@/components/ui/button";
import { NOT_LOADED, TOO_INTRICATE } from "@/components/workers/messages";
import { viewKindOf } from "./kinds";
import { askForSource, useAsksForSource } from "./source-setting";
import { type ReadyView, useView } from "./use-view";

type SwitchProps = { label: string; isSource: boolean; onChoose: (isSource: boolean) => void };

function SourceSwitch({ label, isSource, onChoose }: SwitchProps): ReactNode {
  return (
    <span className="needs-script">
      <Button type="button" look="quiet" aria-pressed={!isSource} onClick={() => onChoose(false)}>
        {label}
      </Button>
      <Button type="button" look="quiet" aria-pressed={isSource} onClick={() => onChoose(true)}>
        Source
      </Button>
    </span>
  );
}

type BoundaryProps = { onFailure: () => void; children: ReactNode };

/** A view that throws must not take the page with it: the text may be the only copy. */
class ViewBoundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onFailure();
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

type ShownProps = PanelProps & { view: ReadyView; onFailure: () => void };

function ShownView({ view: { Shown, model }, onFailure, ...props }: ShownProps): ReactNode {
  const { paste, reading, index, selected, spot, found, onSearchable: tell } = props;
  const wrap = useWrap();
  const onSearchable = useCallback((text?: TextDocument) => tell(index, text), [tell, index]);
  useEffect(() => () => onSearchable(), [onSearchable]);
  return (
    <ViewBoundary onFailure={onFailure}>
      <Shown
        {...{ model, paste, index, wrap, selected, spot, found, onSearchable }}
        original={reading.original}
      />
    </ViewBoundary>
  );
}

/** The next file, if the reader has got that far. A view that comes late must not push it away. */
function fileAfter(index: number): { row: Element; top: number } | null {
  const row = document.getElementById(fileAnchor(index + 1));
  const top = row?.getBoundingClientRect().top ?? Infinity;
  return row && scrollY > 0 && top < innerHeight / 2 ? { row, top } : null;
}

/** A file's view, and what goes with it. Without a `view`, the source is shown. */
export function useViewParts(props: PanelProps): {
  switches?: ReactNode;
  note?: ReactNode;
  view?: ReactNode;
} {
  const { paste, reading, index, selected, filter, onGoTo } = props;
  // A view would stand still while the text grew.
  const kind = paste.run?.live ? undefined : viewKindOf(reading.file);
  const asksForSource = useAsksForSource();
  const read = useView(kind, reading.original, { paste, index, isWanted: asksForSource === false });
  const [failed, setFailed] = useState<unknown>();
  if (!kind) return {};
  const outcome = failed && failed === read.outcome ? TOO_INTRICATE : read.outcome;

  function choose(isSource: boolean): void {
    const isScrolled = (document.getElementById(fileAnchor(index))?.offsetTop ?? 0) < scrollY;
    const line = selected?.from ?? (isScrolled ? sourceLineOf(blockBeingRead()) : undefined);
    askForSource(isSource);
    onGoTo(line ? { file: index, line } : undefined);
    if (!isSource && outcome === NOT_LOADED) read.tryAgain();
  }

  // A filter picks lines, which only the source has.
  const isSource = Boolean(asksForSource || filter);
  const complaint = typeof outcome === "string" ? outcome : undefined;
  return {
    switches: !filter && (
      <SourceSwitch label={kind.label} isSource={isSource || !!complaint} onChoose={choose} />
    ),
    note: (
      <KeepPlace when={outcome} place={() => fileAfter(index)}>
        {!isSource && complaint && (
          <output className={`not-printed ${styles.note}`}>{`Shown as text. ${complaint}`}</output>
        )}
      </KeepPlace>
    ),
    view:
      !isSource && typeof outcome === "object" ? (
        <ShownView {...props} view={outcome} onFailure={() => setFailed(outcome)} />
      ) : undefined,
  };
}
