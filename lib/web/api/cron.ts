import { respondJson } from "@/lib/http/respond";
import { JOBS } from "@/lib/jobs/jobs";
import { platform } from "@/lib/platform/platform";
import { bearsSecret } from "@/lib/web/auth/operator";
import { handler } from "@/lib/web/handler";

export const runJob = handler<{ job: string }>(async ({ headers }, { job: name }) => {
  const { settings, log } = platform();
  if (!bearsSecret(headers, settings.CRON_SECRET)) return { refused: "bad_token" };
  const job = JOBS.get(name);
  if (!job) return { refused: "no_such_route" };

  const handled = await job.run();
  if (handled > 0) log.debug({ job: name, handled }, "Ran a job");
  return respondJson(200, { job: name, handled });
});
