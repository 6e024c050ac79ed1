import { createContext, startTransition, useEffect, useMemo, useState } from "react";
import type { FileReading } from "@/components/reader/file/file-reading";
import type { TextDocument } from "@/components/reader/text/text-document";
import { createQueue } from "@/components/workers/queue";
import { runJob } from "@/components/workers/run-job";
import workers from "@/lib/generated/workers.json";
import type { Outline } from "@/lib/text/logs/outline";
import type { Overview } from "@/lib/text/logs/overview";

/** The first HTML has the levels and folds of a long log's start alone. */
export type KnownOutline = Outline & { isWhole: boolean; hasFailed?: boolean };

/** With it, the text is shown by a log's rows from the start, and need not be laid out anew at the end. */
export const NO_OUTLINE: KnownOutline = {
  lines: 0,
  errors: 0,
  warnings: 0,
  levels: "",
  folds: [],
  records: false,
  isWhole: false,
};

/** One for each file. */
export const Outlines = createContext<(KnownOutline | undefined)[]>([]);

export const known = (outline: Outline): KnownOutline => ({
  ...outline,
  isWhole: outline.levels.length >= outline.lines,
});

export const overviewInWorker = (text: string): Promise<Overview> =>
  runJob(new Worker(workers.outline, { name: "outline", type: "module" }), text);

const enqueue = createQueue();
const asked = new WeakSet<TextDocument>();

/** One file at a time, since a paste may have fifty. */
async function complete(document: TextDocument, start: KnownOutline): Promise<KnownOutline> {
  await document.until(({ status }) => status === "whole");
  const turn = enqueue(async () => overviewInWorker(await document.wholeText()));
  const outline = (await turn.catch(() => undefined))?.logs[0];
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
