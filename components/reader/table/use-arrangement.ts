import { useEffect, useState } from "react";
import { askWorker } from "@/components/workers/ask-worker";
import workers from "@/lib/generated/workers.json";
import type { Arrangement, Wishes } from "./arrange";
import type { TableModel } from "./table.worker";

const TYPING_PAUSE_MS = 150;

export type Arranging = {
  wishes: Wishes;
  wish: (change: Partial<Wishes>) => void;
  /** It stays until the next is ready. */
  shown: Arrangement;
  isBusy: boolean;
  hasFailed: boolean;
};

/** So that a look at the source does not undo a sort or a filter. */
const lastShown = new WeakMap<TableModel, Arrangement>();

/** Sorts and filters in a worker. */
export function useArrangement(model: TableModel): Arranging {
  const [shown, setShown] = useState(lastShown.get(model) ?? model.first);
  const [wishes, setWishes] = useState(shown.wishes);
  const [failed, setFailed] = useState<Wishes>();

  useEffect(() => {
    if (wishes === shown.wishes) return undefined;
    const stop = new AbortController();
    async function ask(): Promise<void> {
      const job = { table: model.table, wishes };
      const answer = await askWorker<Arrangement>(workers.table, job, stop.signal).catch(() => "");
      if (stop.signal.aborted) return;
      if (typeof answer === "string") return setFailed(wishes);
      const next = { ...answer, wishes };
      lastShown.set(model, next);
      setShown(next);
    }
    const isTyping = wishes.filter !== shown.wishes.filter;
    const timer = setTimeout(() => void ask(), isTyping ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [model, wishes, shown]);

  const hasFailed = failed === wishes;
  return {
    wishes,
    wish: (change) => setWishes((before) => ({ ...before, ...change })),
    shown,
    isBusy: wishes !== shown.wishes && !hasFailed,
    hasFailed,
  };
}
