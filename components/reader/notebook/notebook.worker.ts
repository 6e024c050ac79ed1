import { answerJobs } from "@/components/reader/views/answer-jobs";
import { parseNotebook } from "./parse-notebook";

answerJobs(parseNotebook);
