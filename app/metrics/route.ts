import { prometheusContentType } from "prom-client";
import { respond } from "@/lib/http/respond";
import { exposition } from "@/lib/monitoring/exposition";
import { platform } from "@/lib/platform/platform";
import { bearsSecret } from "@/lib/web/auth/operator";
import { handler } from "@/lib/web/handler";

export const GET = handler(async ({ headers }) => {
  if (!bearsSecret(headers, platform().settings.METRICS_TOKEN)) return { refused: "bad_token" };
  return respond(200, await exposition(), { "content-type": prometheusContentType });
});
