import { answerJobs } from "@/components/reader/views/answer-jobs";
import { TOO_INTRICATE } from "@/components/reader/views/ask-worker";
import { type MarkdownJob, parseMarkdown } from "./parse-markdown";

answerJobs((job: MarkdownJob) => parseMarkdown(job) ?? TOO_INTRICATE);
