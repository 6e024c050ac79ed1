import { oncePerProcess } from "@/lib/platform/once-per-process";
import { TaskThread, workerScript } from "@/lib/platform/task-thread";
import type { Results, Task } from "./worker";

/** Not the scanners' thread, which yields to all else and may be busy for many seconds. */
export const searchThread = (): TaskThread<Task, Results> =>
  oncePerProcess("search-thread", () => new TaskThread<Task, Results>(workerScript("search")));
