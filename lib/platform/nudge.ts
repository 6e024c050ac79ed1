import { EventEmitter } from "node:events";
import { oncePerProcess } from "./once-per-process";

const nudges = oncePerProcess("nudges", () => new EventEmitter());

/** Asks this process's timer, if it has one, to run a job soon. The work itself is in the database. */
export const nudge = (job: string): void => void nudges.emit(job);

export const onNudge = (job: string, listener: () => void): void => void nudges.on(job, listener);
