import { setTimeout as sleep } from "node:timers/promises";
import { Cron } from "croner";
import { JOBS, runJob } from "@/lib/jobs/jobs";
import { onNudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";

/** Lets a burst of nudges gather into one run. */
const GATHER_MS = 200;

/** Runs one job on its schedule and when nudged, never twice at once. The result stops it. */
function keepRunning(job: string, schedule: string): () => Promise<void> {
  let wanted = false;
  let stopped = false;
  let running: Promise<void> | undefined;

  async function runWhileWanted(): Promise<void> {
    while (wanted) {
      await sleep(GATHER_MS);
      wanted = false;
      if (stopped) break;
      await runJob(job).catch((error: unknown) =>
        platform().log.error({ error, job }, "A job failed"),
      );
    }
    running = undefined;
  }

  function ask(): void {
    wanted = true;
    running ??= runWhileWanted();
  }

  const timer = new Cron(schedule, ask);
  onNudge(job, ask);
  return async () => {
    stopped = true;
    timer.stop();
    await running;
  };
}

/** Runs every job. The result stops the timer and waits for runs under way. */
export function startTimer(): () => Promise<unknown> {
  const stops = [...JOBS].map(([job, { schedule }]) => keepRunning(job, schedule));
  return () => Promise.all(stops.map((stop) => stop()));
}
