// What `askWorker` and `answerJobs` say to each other, and why there may be no answer.

export const TOO_INTRICATE = "It is too intricate to show in any other way.";
export const NOT_LOADED = "Its view could not be loaded. Check your connection.";

export type WorkerMessage<Answer> = { started: true } | { answer: Answer | string };
