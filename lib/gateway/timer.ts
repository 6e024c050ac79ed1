import { setTimeout as sleep } from "node:timers/promises";
import { Cron } from "croner";
import { JOBS } from "@/lib/jobs/jobs";
import { onNudge } from "@/lib/platform/nudge";
import { runJob } from "@/lib/web/api/cron";

/** Lets a burst of nudges gather into one run. */
const GATHER_MS = 200;

/** Runs one job on its schedule and when nudged, never twice at once. The result stops it. */
function keepRunning(job: string, schedule: string, cronSecret: string): () => Promise<void> {
  let wanted = false;
  let stopped = false;
  let running: Promise<void> | undefined;

  async function runWhileWanted(): Promise<void> {
    while (wanted) {
      await sleep(GATHER_MS);
      wanted = false;
      if (stopped) break;
      const request = new Request(`http://localhost/api/cron/${job}`, {
        headers: { authorization: `Bearer ${cronSecret}` },
      });
      await runJob.reply(request, { job });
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

/** Calls the cron routes. The result stops the timer and waits for runs under way. */
export function startTimer(cronSecret: string): () => Promise<unknown> {
  const stops = [...JOBS].map(([job, { schedule }]) => keepRunning(job, schedule, cronSecret));
  return () => Promise.all(stops.map((stop) => stop()));
}
