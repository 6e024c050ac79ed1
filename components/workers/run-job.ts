/** Gives a worker one job, and ends it at its first message. Unlike `askWorker`, it sets no limit on time. */
export function runJob<Answer>(
  worker: Worker,
  job: unknown,
  signal?: AbortSignal,
): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = reject;
    signal?.addEventListener("abort", reject);
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
