import { type ReactNode, use, useMemo, useState } from "react";
import { FilePanel, type PanelProps } from "@/components/reader/file/file-panel";
import { RowKind } from "@/components/reader/text/row-view";
import { IconButton } from "@/components/ui/icon-button";
import { FoldVertical, UnfoldVertical } from "@/components/ui/icons";
import { usePrinting } from "@/components/ui/use-printing";
import type { Span } from "@/lib/text/logs/outline";
import { LevelPicker } from "./level-filter";
import { LogLines, LogRow } from "./log-row";
import { TroubleSteps } from "./trouble-steps";
import { TroubleStrip } from "./trouble-strip";
import { useFolds } from "./use-folds";
import { type KnownOutline, Outlines } from "./use-outlines";

/** The lines that the reader was last sent to: a link's whole range, or else one. */
function useDestination({ spot, selected }: PanelProps): Span | undefined {
  const [last, setLast] = useState<{ spot?: unknown; span?: Span }>({});
  if (last.spot === spot) return last.span;
  const from = spot && "line" in spot ? spot.line : undefined;
  const span = from ? { from, to: selected?.from === from ? selected.to : from } : undefined;
  setLast({ spot, span });
  return span;
}

function OutlinedPanel({ outline, ...props }: PanelProps & { outline: KnownOutline }): ReactNode {
  const { index: file, filter } = props;
  const { levels } = outline;
  const destination = useDestination(props);
  const current = destination?.from;
  const allFolds = useFolds(file, outline.folds, { wanted: destination, isFiltered: !!filter });
  const folds = filter ? undefined : allFolds;
  const isPrinting = usePrinting();
  const lines = useMemo(
    () => ({ levels, folds, current, isPrinting }),
    [levels, folds, current, isPrinting],
  );
  const onGoTo = (line: number): void => props.onGoTo({ file, line });

  const foldAll = folds && outline.folds.some(({ open }) => !open) && (
    <span className="needs-script">
      <IconButton
        label={folds.hiding ? "Unfold all" : "Fold again"}
        icon={folds.hiding ? UnfoldVertical : FoldVertical}
        onClick={() => folds.toggleAll(onGoTo)}
      />
    </span>
  );
  const tools = outline.hasFailed ? (
    <output>Errors could not be looked for. You may be offline.</output>
  ) : (
    outline.lines > 0 && (
      <>
        <TroubleSteps {...{ file, outline, current, onGoTo }} />
        <LevelPicker outline={outline} onFilter={() => props.onGoTo()} />
      </>
    )
  );
  return (
    <RowKind value={LogRow}>
      <LogLines value={lines}>
        <FilePanel {...props} folding={folds?.hiding} switches={foldAll} tools={tools} />
      </LogLines>
      {outline.isWhole && (
        <TroubleStrip {...{ file, levels, onGoTo }} hiding={filter ?? folds?.hiding} />
      )}
    </RowKind>
  );
}

/** A file of a paste that holds a log, which need not be one itself. */
export function LogPanel(props: PanelProps): ReactNode {
  const { shown, original } = props.reading;
  const outline = use(Outlines)[props.index];
  return outline && shown.document === original ? (
    <OutlinedPanel {...props} outline={outline} />
  ) : (
    <FilePanel {...props} />
  );
}
