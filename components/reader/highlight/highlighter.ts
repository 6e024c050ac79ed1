import type { Run } from "@/components/reader/text/rows";
import workers from "@/lib/generated/workers.json";
import type { HighlightJob } from "./highlight.worker";

type Request = { job: HighlightJob; deliver: (runs: Run[][]) => void };

const waiting = new Set<Request>();
let running: Request | undefined;
let worker: Worker | undefined;

function startWorker(): Worker {
  const started = new Worker(workers.highlight, { name: "highlight", type: "module" });
  started.addEventListener("message", ({ data }: MessageEvent<Run[][]>) => {
    if (running && waiting.delete(running)) running.deliver(data);
    running = undefined;
    runNext();
  });
  return started;
}

/** One at a time, so that blocks which have scrolled away can still be dropped; and top first. */
function runNext(): void {
  if (running) return;
  [running] = [...waiting].toSorted((a, b) => a.job.index - b.job.index);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
  if (running) (worker ??= startWorker()).postMessage(running.job);
}

/** Has a block highlighted off the page's thread. The result withdraws the request. */
export function highlight(job: HighlightJob, deliver: Request["deliver"]): () => void {
  const request = { job, deliver };
  waiting.add(request);
  queueMicrotask(runNext);
  return () => void waiting.delete(request);
}
