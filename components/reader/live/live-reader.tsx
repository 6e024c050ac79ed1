"use client";

import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import type { PanelProps } from "@/components/reader/file/file-panel";
import panelStyles from "@/components/reader/file/file-panel.module.css";
import { type FileReading, shownAtFirst } from "@/components/reader/file/file-reading";
import { CauseCard } from "@/components/reader/log/cause-card";
import { LogPanel } from "@/components/reader/log/log-panel";
import { LogFrame } from "@/components/reader/log/log-reader";
import { NO_OUTLINE } from "@/components/reader/log/use-outlines";
import type { ReaderProps } from "@/components/reader/reader";
import { currentPlace, isAtEnd, KeepPlace } from "@/components/reader/scrolling/keep-place";
import type { FileView, PasteView, RunView } from "@/lib/web/view/paste-view";
import { Following } from "./following";
import { LiveBar } from "./live-bar";
import type { LiveDocument } from "./live-document";
import { type Outcome, outcomeOf } from "./outcome";
import { Stopped } from "./stopped";
import { type Watched, Watcher } from "./watcher";

const NEARLY_FULL = (
  <p className={panelStyles.note}>
    This paste is close to its size limit, so the last of the output may come only when it ends.
  </p>
);

const CurrentFollowing = createContext<Following | undefined>(undefined);

/** Follows the end as the text grows, unless the reader has asked for a line or a match. */
function LivePanel(props: PanelProps): ReactNode {
  const { spot, selected, reading } = props;
  const following = use(CurrentFollowing);
  const { original } = reading;
  const snapshot = useSyncExternalStore(
    original.subscribe,
    original.snapshot,
    () => original.first,
  );
  const forgetSpot = useEffectEvent(() => props.onGoTo());

  useLayoutEffect(() => {
    if (spot && "end" in spot) {
      following?.resume();
      // Or each new block would be the end again, and fetch back a reader who has left it.
      forgetSpot();
    } else if (spot) following?.stop();
  }, [following, spot]);
  useLayoutEffect(() => selected && following?.stop(), [following, selected]);
  useLayoutEffect(() => following?.keepUp(), [following, snapshot]);
  return <LogPanel {...props} />;
}

function readingOf({ files }: PasteView, document: LiveDocument): FileReading {
  const { charset, received } = document;
  // Another charset is read from the page's own copy, which no longer holds the whole text.
  const file = { ...(files[0] as FileView), charset, received, storedCharset: undefined };
  return { file, original: document, shown: shownAtFirst(file, document) };
}

/** `isBelow` puts the cause where the reader is looking. */
type Settled = Outcome & { isBelow: boolean };

function WatchedPaste({
  paste: opened,
  embedded,
  watched,
}: ReaderProps & { watched: Watched }): ReactNode {
  const { document, ending, isCutOff, expiresAt, isNearlyFull } = watched;
  const [following] = useState(() => new Following());
  const [reading, setReading] = useState(() => readingOf(opened, document));
  if (reading.original !== document) setReading(readingOf(opened, document));

  const [settled, setSettled] = useState<Settled>();
  useEffect(() => {
    if (!ending) return;
    void outcomeOf(document).then((outcome) =>
      setSettled({ ...outcome, isBelow: following.isOn() || isAtEnd() }),
    );
  }, [document, ending, following]);
  useEffect(() => {
    if (!settled) return following.start();
    return undefined;
  }, [following, settled]);
  useLayoutEffect(() => following.keepUp(), [following, settled]);

  const outline = settled?.outline ?? NO_OUTLINE;
  const outlines = useMemo(() => [outline], [outline]);
  const readings = useMemo(
    () => [outline.lines > 0 ? { ...reading, file: { ...reading.file, log: outline } } : reading],
    [reading, outline],
  );
  const run = { ...(opened.run as RunView), ...(ending && { ...ending, live: false }) };
  const paste = { ...opened, run, expiresAt, cause: settled?.cause };
  const card = <CauseCard paste={paste} />;
  return (
    <CurrentFollowing value={following}>
      <KeepPlace when={settled} place={() => (scrollY > 0 ? currentPlace() : null)}>
        <LogFrame
          {...{ paste, embedded, readings, outlines, isCutOff }}
          onChange={(_index, next) => setReading(next)}
          Panel={LivePanel}
          runBar={<LiveBar {...{ run, isCutOff, following }} />}
          foot={isNearlyFull ? NEARLY_FULL : settled?.isBelow && card}
        >
          {!settled?.isBelow && card}
        </LogFrame>
      </KeepPlace>
    </CurrentFollowing>
  );
}

/** The reader for a paste that is live when its page opens. Everything in this folder is reached from here alone. */
export function LiveReader(props: ReaderProps): ReactNode {
  const [watcher] = useState(() => new Watcher(props.paste));
  const watched = useSyncExternalStore(watcher.subscribe, watcher.snapshot, () => watcher.first);
  useEffect(() => {
    const mounted = new AbortController();
    watcher.watch(mounted.signal);
    return () => mounted.abort();
  }, [watcher]);
  return watched.stop ? (
    <Stopped pasteKey={props.paste.key} stop={watched.stop} embedded={props.embedded} />
  ) : (
    <WatchedPaste {...props} watched={watched} />
  );
}
