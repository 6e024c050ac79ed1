import { TOO_INTRICATE, type WorkerMessage } from "./messages";

/** A worker's half of `askWorker`. */
export function answerJobs<Job, Answer>(
  answer: (job: Job) => Answer | string | Promise<Answer | string>,
): void {
  const post = (message: WorkerMessage<Answer>): void => postMessage(message);

  async function run(job: Job): Promise<void> {
    post({ started: true });
    try {
      post({ answer: await answer(job) });
    } catch {
      // Such as nesting that is deep enough to fill the stack.
      post({ answer: TOO_INTRICATE });
    }
  }
  addEventListener("message", ({ data }: MessageEvent<Job>) => void run(data));
}
