import { Cron } from "croner";
import { runJob } from "@/lib/http/handlers/cron";
import { JOBS } from "@/lib/jobs/jobs";

/** Calls each cron route on its schedule. The result stops the timer and waits for runs under way. */
export function startTimer(cronSecret: string): () => Promise<void> {
  const latestRuns = new Map<string, Promise<unknown>>();
  const timers = [...JOBS].map(
    ([job, { schedule }]) =>
      new Cron(schedule, { protect: true }, async () => {
        const request = new Request(`http://localhost/api/cron/${job}`, {
          headers: { authorization: `Bearer ${cronSecret}` },
        });
        const run = runJob(request, { params: Promise.resolve({ job }) });
        latestRuns.set(job, run);
        await run;
      }),
  );
  return async () => {
    for (const timer of timers) timer.stop();
    await Promise.all(latestRuns.values());
  };
}
