"use client";

import { type ComponentType, type ReactNode, useCallback, useMemo, useState } from "react";
import { OwnPasteBar } from "@/components/editor/own-pastes/own-paste-bar";
import { Alert } from "@/components/ui/alert";
import { useHydrated } from "@/components/ui/use-hydrated";
import { SECRET_SETTING } from "@/lib/encryption/link";
import { editMark } from "@/lib/pastes/paths";
import type { PasteView } from "@/lib/web/view/paste-view";
import { Actions } from "./actions/actions";
import { useNotice } from "./actions/use-notice";
import { ChangedNotice } from "./address/changed-notice";
import { useFragmentSetting } from "./address/fragment";
import { EditMark, SecretMark } from "./address/line-link";
import { useLineLinks } from "./address/use-line-links";
import { useSavedPlace } from "./address/use-saved-place";
import { FileIndex } from "./file/file-index";
import { FilePanel, type PanelProps } from "./file/file-panel";
import { type FileReading, useReadings } from "./file/file-reading";
import type { Found, OnFound } from "./find/found";
import { Heading } from "./heading/heading";
import { RunBar, RunCommand } from "./heading/run-bar";
import { tabTitleOf } from "./heading/titles";
import { useTabTitle } from "./heading/use-tab-title";
import { PicturePanel } from "./picture/picture-panel";
import styles from "./reader.module.css";
import type { Spot } from "./scrolling/spot";
import { FIRST_BLOCK_ID } from "./text/block-view";
import { filterOf, type Hiding } from "./text/hiding";
import { InProse, isProse } from "./text/prose";
import type { ShownText } from "./text/shown-text";
import type { TextDocument } from "./text/text-document";
import { Toolbar } from "./toolbar";
import { useTextCopy } from "./use-text-copy";

export type ReaderProps = { paste: PasteView; embedded?: boolean };

export type FrameProps = ReaderProps & {
  readings: FileReading[];
  onChange: (index: number, reading: FileReading) => void;
  Panel: ComponentType<PanelProps>;
  /** It stands above the files. */
  children?: ReactNode;
  /** It stands below them. */
  foot?: ReactNode;
  /** It takes the place of the plain bar of a paste that was live. */
  runBar?: ReactNode;
  /** The page of a live paste cannot reach the site. */
  isCutOff?: boolean;
};

const filtersOf = (texts: ShownText[], found?: Found, spot?: Spot): (Hiding | undefined)[] =>
  texts.map(({ only }, file) => {
    const kept = found?.only?.[file] ?? only;
    return kept && filterOf(kept, spot?.file === file && "line" in spot ? spot.line : undefined);
  });

/** Whoever can write to the site's database could put an ordinary paste in an encrypted one's place. */
function NotEncrypted(): ReactNode {
  return (
    useFragmentSetting(SECRET_SETTING) && (
      <Alert>
        This link has a key, but the paste is not encrypted. It may not be what its sender wrote.
      </Alert>
    )
  );
}

export function ReaderFrame(props: FrameProps): ReactNode {
  const { paste, embedded, readings, onChange, Panel, children, foot } = props;
  const { run, editedAt } = paste;
  const [spot, setSpot] = useState<Spot>();
  const [found, setFound] = useState<Found>();
  const [inViews, setInViews] = useState<Record<number, TextDocument | undefined>>({});
  const onSearchable = useCallback((index: number, text?: TextDocument) => {
    setInViews((before) => (before[index] === text ? before : { ...before, [index]: text }));
  }, []);
  const texts = useMemo(
    () => readings.map(({ shown }, index) => ({ ...shown, inView: inViews[index] })),
    [readings, inViews],
  );
  const [notice, tell] = useNotice();
  const filters = useMemo(() => filtersOf(texts, found, spot), [texts, found, spot]);
  useTextCopy(texts, filters, tell);

  const { selected, onClick, outdated, dismiss } = useLineLinks(setSpot, editedAt);
  // Without scripts, only a bare anchor leads to its line.
  const mark = useHydrated() ? editMark(editedAt) : "";
  const secretMark = paste.secret ? `&${SECRET_SETTING}=${paste.secret}` : "";
  useTabTitle(run && tabTitleOf(paste, props.isCutOff));
  useSavedPlace(setSpot, run?.live);
  const onFound = useCallback<OnFound>((result, match) => {
    setFound(result);
    setSpot(match);
  }, []);

  function change(index: number, reading: FileReading): void {
    onChange(index, reading);
    setSpot(undefined);
  }

  const loadText = async (index: number): Promise<string> =>
    readings[index]?.original.wholeText() ?? "";

  const page = (
    <div className={styles.reader} data-embedded={embedded ? "" : undefined}>
      {/* Without this, a slow phone spends its first frame on an empty page. */}
      <link rel="expect" href={`#${FIRST_BLOCK_ID}`} blocking="render" />
      {embedded ? (
        <Heading paste={paste} embedded />
      ) : (
        <Toolbar
          heading={<Heading paste={paste} />}
          texts={texts}
          hasText={paste.files.some(({ image }) => !image)}
          isSecret={!paste.fetchable}
          onFound={onFound}
          onJumpToEnd={() => setSpot({ file: readings.length - 1, end: true })}
        >
          <Actions
            paste={{ ...paste, files: readings.map(({ file }) => file) }}
            loadText={loadText}
          />
        </Toolbar>
      )}
      {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- It listens for the links inside. */}
      <div className={styles.files} onClick={onClick}>
        {!embedded && <OwnPasteBar pasteKey={paste.key} />}
        {!paste.encrypted && <NotEncrypted />}
        {run && <RunCommand paste={paste} />}
        {props.runBar ?? (run && <RunBar run={run} />)}
        {children}
        <FileIndex files={paste.files} />
        {readings.map((reading, index) =>
          reading.file.image ? (
            <PicturePanel
              key={reading.file.name}
              {...{ paste, reading, index }}
              spot={spot?.file === index ? spot : undefined}
            />
          ) : (
            <InProse key={reading.file.name} value={!run && isProse(reading)}>
              <Panel
                {...{ paste, reading, index, found, onSearchable }}
                withCopy={embedded || readings.length > 1}
                selected={selected?.file === index ? selected : undefined}
                spot={spot?.file === index ? spot : undefined}
                filter={filters[index]}
                onGoTo={setSpot}
                onChange={(next) => change(index, next)}
              />
            </InProse>
          ),
        )}
        {foot}
      </div>
      {notice}
      {editedAt && <ChangedNotice outdated={outdated} onDismiss={dismiss} />}
    </div>
  );
  return (
    <SecretMark value={secretMark}>
      <EditMark value={mark + secretMark}>{page}</EditMark>
    </SecretMark>
  );
}

/** For a paste that holds no log. */
export function Reader(props: ReaderProps): ReactNode {
  const [readings, onChange] = useReadings(props.paste);
  return <ReaderFrame {...props} {...{ readings, onChange }} Panel={FilePanel} />;
}
