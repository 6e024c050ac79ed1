import { answerJobs } from "@/components/workers/answer-jobs";
import { parseNotebook } from "./parse-notebook";

answerJobs(parseNotebook);
