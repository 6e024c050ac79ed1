import { createContext, startTransition, useEffect, useMemo, useState } from "react";
import type { FileReading } from "@/components/reader/file-reading";
import type { TextDocument } from "@/components/reader/text/text-document";
import workers from "@/lib/generated/workers.json";
import type { Outline } from "@/lib/text/logs/outline";

/** The first HTML has the levels and folds of a long log's start alone. */
export type KnownOutline = Outline & { isWhole: boolean; hasFailed?: boolean };

/** One for each file. */
export const Outlines = createContext<(KnownOutline | undefined)[]>([]);

const known = (outline: Outline): KnownOutline => ({
  ...outline,
  isWhole: outline.levels.length >= outline.lines,
});

function outlineInWorker(text: string): Promise<Outline | undefined> {
  const worker = new Worker(workers.outline, { name: "outline", type: "module" });
  return new Promise<Outline | undefined>((resolve, reject) => {
    worker.addEventListener("message", ({ data }: MessageEvent<Outline>) => resolve(data));
    worker.addEventListener("error", reject);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
    worker.postMessage(text);
  }).finally(() => worker.terminate());
}

/** Unlike `load`, it outlasts a failure, after which the reader may try again. */
const arrivalOf = (document: TextDocument): Promise<void> =>
  new Promise((resolve) => {
    function check(): void {
      if (document.snapshot().status === "whole") resolve();
    }
    document.subscribe(check);
    check();
  });

let lastTurn: Promise<unknown> = Promise.resolve();
const asked = new WeakSet<TextDocument>();

/** One file at a time, since a paste may have fifty. */
async function complete(document: TextDocument, start: KnownOutline): Promise<KnownOutline> {
  await arrivalOf(document);
  const turn = lastTurn.then(async () => outlineInWorker(await document.wholeText()));
  const outcome = turn.catch(() => undefined);
  lastTurn = outcome;
  const outline = await outcome;
  return outline ? known(outline) : { ...start, hasFailed: true };
}

export function useOutlines(readings: FileReading[]): (KnownOutline | undefined)[] {
  const [found, setFound] = useState(() => new Map<TextDocument, KnownOutline>());
  useEffect(() => {
    for (const { file, original } of readings) {
      const start = file.log && known(file.log);
      if (!start || start.isWhole || asked.has(original)) continue;
      asked.add(original);
      void complete(original, start).then((outline) =>
        startTransition(() => setFound((before) => new Map(before).set(original, outline))),
      );
    }
  }, [readings]);
  return useMemo(
    () =>
      readings.map(({ file, original }) => found.get(original) ?? (file.log && known(file.log))),
    [readings, found],
  );
}
