import { ORDINARY_BYTES } from "@/lib/limits/in-flight";
import { oncePerProcess } from "@/lib/platform/once-per-process";
import { TaskThread, workerScript } from "@/lib/platform/task-thread";
import { bytesIn } from "@/lib/text/search/passages";
import type { Results, Task } from "./worker";

export const isLarge = (paste: Task["paste"]): boolean => bytesIn(paste) > ORDINARY_BYTES;

/**
 * Not the scanners' thread, which yields to all else and may be busy for many seconds. Large pastes
 * have a thread apart, since each can take a second, and everyone's searches would wait for it.
 */
export const searchThreadFor = (paste: Task["paste"]): TaskThread<Task, Results> =>
  oncePerProcess(
    isLarge(paste) ? "large-search-thread" : "search-thread",
    () => new TaskThread<Task, Results>(workerScript("search")),
  );
