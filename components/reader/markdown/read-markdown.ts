import type { Root } from "hast";
import { askWorker } from "@/components/workers/ask-worker";
import workers from "@/lib/generated/workers.json";
import { tooLong } from "./limits";
import type { MarkdownJob } from "./parse-markdown";

/** Parses in a worker, which can be stopped. A string says why there is no tree. */
export const readMarkdown = async (job: MarkdownJob, signal: AbortSignal): Promise<Root | string> =>
  tooLong(job.text) ?? askWorker<Root>(workers.markdown, job, signal);
