import { respondJson } from "@/lib/http/respond";
import { JOBS, runJob } from "@/lib/jobs/jobs";
import { platform } from "@/lib/platform/platform";
import { bearsSecret } from "@/lib/web/auth/operator";
import { handler } from "@/lib/web/handler";

export const GET = handler<{ job: string }>(async ({ headers }, { job }) => {
  if (!bearsSecret(headers, platform().settings.CRON_SECRET)) return { refused: "bad_token" };
  if (!JOBS.has(job)) return { refused: "no_such_route" };
  return respondJson(200, { job, handled: await runJob(job) });
});
