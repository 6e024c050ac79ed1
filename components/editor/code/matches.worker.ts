import { answerJobs } from "@/components/reader/views/answer-jobs";
import { outcomeOf } from "./matches";

answerJobs(outcomeOf);
