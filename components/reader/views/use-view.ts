import { startTransition, useEffect, useEffectEvent, useState } from "react";
import type { TextDocument } from "@/components/reader/text/text-document";
import { NOT_LOADED } from "@/components/workers/messages";
import { createQueue } from "@/components/workers/queue";
import type { PasteView } from "@/lib/web/view/paste-view";
import type { ViewKind } from "./kinds";
import type { View } from "./view";

export type ReadyView = { Shown: View<unknown>["Shown"]; model: unknown };

/** The view, or why the file stays text. */
export type ViewOutcome = ReadyView | string;

const enqueue = createQueue();

async function readView(
  kind: ViewKind,
  original: TextDocument,
  place: { paste: PasteView; index: number },
  signal: AbortSignal,
): Promise<ViewOutcome> {
  const [{ view }] = await Promise.all([
    kind.load(),
    original.until(({ status }) => status === "whole"),
  ]);
  // One file at a time, since a paste may have fifty.
  const model = await enqueue(async (): Promise<unknown> => {
    signal.throwIfAborted();
    return view.read({ text: await original.wholeText(), ...place }, signal);
  });
  return typeof model === "string" ? model : { Shown: view.Shown, model };
}

/**
 * Reads a file for its view once that is wanted, and keeps the outcome while the source is shown.
 * The outcome is undefined until then.
 */
export function useView(
  kind: ViewKind | undefined,
  original: TextDocument,
  { isWanted, ...place }: { paste: PasteView; index: number; isWanted: boolean },
): { outcome?: ViewOutcome; tryAgain: () => void } {
  const [tries, setTries] = useState(0);
  const [latest, setLatest] = useState<{ of: TextDocument; outcome: ViewOutcome }>();
  if (isWanted && kind && tries === 0) setTries(1);

  const read = useEffectEvent((chosen: ViewKind, signal: AbortSignal) =>
    readView(chosen, original, place, signal).catch(() => NOT_LOADED),
  );
  useEffect(() => {
    if (!kind || tries === 0) return undefined;
    const stop = new AbortController();
    void read(kind, stop.signal).then((outcome) => {
      if (!stop.signal.aborted) startTransition(() => setLatest({ of: original, outcome }));
    });
    return () => stop.abort();
  }, [kind, original, tries]);

  function tryAgain(): void {
    setLatest(undefined);
    setTries(tries + 1);
  }
  return { outcome: latest?.of === original ? latest.outcome : undefined, tryAgain };
}
