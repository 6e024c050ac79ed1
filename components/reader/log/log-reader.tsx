"use client";

import { type ReactNode, useDeferredValue, useMemo } from "react";
import { type FileReading, useReadings } from "@/components/reader/file/file-reading";
import { type FrameProps, ReaderFrame, type ReaderProps } from "@/components/reader/reader";
import type { LineSet } from "@/components/reader/text/shown-text";
import { CauseCard } from "./cause-card";
import { linesKeptBy, useLevelFilter } from "./level-filter";
import { LogPanel } from "./log-panel";
import { recordRow } from "./record-row";
import { type KnownOutline, Outlines, useOutlines } from "./use-outlines";

function shownAsLog(reading: FileReading, only?: LineSet): FileReading {
  const { file, shown, asWritten } = reading;
  if (!file.log) return reading;
  const reword = file.log.records && !asWritten ? recordRow : undefined;
  return {
    ...reading,
    shown: { ...shown, reword, only, language: reword ? undefined : shown.language },
  };
}

type Props = FrameProps & { outlines: (KnownOutline | undefined)[] };

export function LogFrame({ readings: plain, outlines, ...props }: Props): ReactNode {
  const filter = useDeferredValue(useLevelFilter());
  // Without a filter, an outline's arrival must not make the texts new, or Find would start again.
  const filtered = filter && outlines;
  const readings = useMemo(
    () =>
      plain.map((reading, index) => {
        const outline = filtered?.[index];
        return shownAsLog(
          reading,
          filter && outline?.isWhole ? linesKeptBy(filter, outline) : undefined,
        );
      }),
    [plain, filter, filtered],
  );
  return (
    <Outlines value={outlines}>
      <ReaderFrame {...props} readings={readings} />
    </Outlines>
  );
}

/** The reader for a paste that holds a log. The page of any other loads nothing of this folder. */
export function LogReader(props: ReaderProps): ReactNode {
  const [readings, onChange] = useReadings(props.paste);
  const outlines = useOutlines(readings);
  return (
    <LogFrame {...props} {...{ readings, onChange, outlines }} Panel={LogPanel}>
      <CauseCard paste={props.paste} />
    </LogFrame>
  );
}
