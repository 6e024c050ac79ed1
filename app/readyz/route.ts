import { respondLine } from "@/lib/http/respond";
import { platform } from "@/lib/platform/platform";
import { handler } from "@/lib/web/handler";

export const GET = handler(async () => {
  await platform().checkHealth();
  return respondLine(200, "ready");
});
