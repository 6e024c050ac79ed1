import { handler, respondLine } from "@/lib/http/respond";
import { platform } from "@/lib/platform/platform";

export const GET = handler(async () => {
  await platform().checkHealth();
  return respondLine(200, "ready");
});
