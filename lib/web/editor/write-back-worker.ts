// `npm run generate` bundles it into lib/generated/write-back-worker.js.
import { answerTasks } from "@/lib/platform/answer-tasks";
import { writeBack } from "@/lib/text/write-back";

answerTasks(writeBack);
