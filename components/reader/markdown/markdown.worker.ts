import { answerJobs } from "@/components/reader/views/answer-jobs";
import { parseMarkdown } from "./parse-markdown";

answerJobs(parseMarkdown);
