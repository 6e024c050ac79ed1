import { answerJobs } from "@/components/workers/answer-jobs";
import { parseMarkdown } from "./parse-markdown";

answerJobs(parseMarkdown);
