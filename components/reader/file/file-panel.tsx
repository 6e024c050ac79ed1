import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import { CopyButton } from "@/components/reader/actions/copy-button";
import { fileAnchor, type LineRange } from "@/components/reader/address/line-link";
import type { Found } from "@/components/reader/find/found";
import type { Spot } from "@/components/reader/scrolling/spot";
import { countShown, type Hiding } from "@/components/reader/text/hiding";
import {
  hasArrived,
  lineCountOf,
  type Snapshot,
  type TextDocument,
} from "@/components/reader/text/text-document";
import { TextView } from "@/components/reader/text/text-view";
import { useWrap } from "@/components/reader/use-wrap";
import { useViewParts } from "@/components/reader/views/use-view-parts";
import { ButtonLink } from "@/components/ui/button";
import type { PasteView } from "@/lib/web/view/paste-view";
import { CharsetPicker } from "./charset-picker";
import { FileHeader } from "./file-header";
import styles from "./file-panel.module.css";
import { type FileReading, rawLinkOf } from "./file-reading";
import { FormatSwitch } from "./format-switch";
import { RestOfFile } from "./rest-of-file";

/** The blocks that are laid out before scripts start. Each more costs a slow phone some 40 ms. */
const HEAD_BLOCKS = { page: 8, file: 3 };

/** Nobody knows how long a live paste will get. A sixth digit fits into the margin. */
const LIVE_DIGITS = 5;

export type PanelProps = {
  paste: PasteView;
  reading: FileReading;
  index: number;
  withCopy: boolean;
  selected?: LineRange;
  spot?: Spot;
  found?: Found;
  filter?: Hiding;
  /** Without a spot, it forgets the last one. */
  onGoTo: (spot?: Spot) => void;
  onChange: (reading: FileReading) => void;
  onSearchable: (index: number, text?: TextDocument) => void;
};

/** What a log adds. Its `switches` join the header's own, and its `tools` follow them. */
type Props = PanelProps & { folding?: Hiding; switches?: ReactNode; tools?: ReactNode };

/** Judged from the start of the text, with room to spare. */
function lineNumberDigits({ blocks, status }: Snapshot, size: number): number {
  const last = blocks.at(-1);
  if (!last) return 1;
  const growth = status === "whole" ? 1 : (2 * size) / (last.offset + last.source.length);
  return String(Math.ceil(last.nextLine * growth)).length;
}

export function FilePanel(props: Props): ReactNode {
  const { paste, reading, index, withCopy, selected, spot, found, filter, onChange } = props;
  const { file, original, shown } = reading;
  const { document } = shown;
  const snapshot = useSyncExternalStore(
    document.subscribe,
    document.snapshot,
    () => document.first,
  );
  // A failure shows through the snapshot.
  useEffect(() => void document.load().catch(() => {}), [document]);

  const wrap = useWrap();
  const headBlocks = Math.min(
    document.first.blocks.length,
    HEAD_BLOCKS.file,
    Math.ceil(HEAD_BLOCKS.page / paste.files.length),
  );
  const { view, switches, note } = useViewParts(props);

  const lines = { from: 1, until: lineCountOf(snapshot) + 1 };
  const isFilteredAway = filter && hasArrived(snapshot) && countShown(lines, filter) === 0;
  const isEmpty = hasArrived(snapshot) && snapshot.blocks.length === 0;
  const isLive = paste.run?.live ?? false;

  // A link names a line of the text as it was pasted.
  const linkable = document === original;
  const rawLink = paste.fetchable ? rawLinkOf(paste.key, file) : undefined;

  return (
    <section
      className={styles.file}
      id={fileAnchor(index)}
      data-unlinkable={linkable ? undefined : ""}
    >
      <FileHeader {...{ paste, file, snapshot }} tools={props.tools}>
        {props.switches}
        {switches ?? (
          <FormatSwitch {...{ reading, isLive, onChange }} hasControls={snapshot.hasControls} />
        )}
        {rawLink && paste.files.length > 1 && (
          <ButtonLink look="quiet" href={rawLink} aria-label={`Raw: ${file.name}`}>
            Raw
          </ButtonLink>
        )}
        {withCopy && (
          <CopyButton
            label={`Copy ${file.name ?? "the text"}`}
            loadText={() => original.wholeText()}
          />
        )}
      </FileHeader>
      {file.storedCharset && <CharsetPicker {...{ paste, reading, index, onChange }} />}
      {note}
      {view ?? (
        <>
          {paste.run && isEmpty ? (
            <p className={styles.note}>{isLive ? "Waiting for output…" : "There was no output."}</p>
          ) : (
            isFilteredAway && <p className={styles.note}>No line of this file matches.</p>
          )}
          <TextView
            key={document.id}
            {...{ shown, snapshot, headBlocks, wrap, spot, found }}
            hiding={filter ?? props.folding}
            selected={linkable ? selected : undefined}
            file={index}
            label={file.name ?? "The text"}
            digits={
              document.startedLive ? LIVE_DIGITS : lineNumberDigits(document.first, file.size)
            }
          />
          <RestOfFile {...{ file, shown, snapshot, headBlocks, rawLink, filter }} />
        </>
      )}
    </section>
  );
}
