import { NOT_LOADED, TOO_INTRICATE, type WorkerMessage } from "./messages";

/** Some short texts take a parser minutes. */
const MAX_SECONDS = 10;

/** Gives one job to a worker of its own, which runs `answerJobs`. A string says why there is no answer. */
export function askWorker<Answer>(
  url: string,
  job: unknown,
  signal: AbortSignal,
): Promise<Answer | string> {
  signal.throwIfAborted();
  const worker = new Worker(url, { type: "module" });
  const done = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  return new Promise<Answer | string>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
    worker.addEventListener("error", () => resolve(NOT_LOADED));
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerMessage<Answer>>) => {
      if ("answer" in data) resolve(data.answer);
      // Timed from here, so that a slow download is not blamed on the text.
      else timer = setTimeout(() => resolve(TOO_INTRICATE), MAX_SECONDS * 1000);
    });
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker takes none.
    worker.postMessage(job);
  }).finally(() => {
    clearTimeout(timer);
    done.abort();
    worker.terminate();
  });
}
