import { answerJobs } from "@/components/workers/answer-jobs";
import { outcomeOf } from "./matches";

answerJobs(outcomeOf);
