import type { Incoming } from "@/lib/http/message";
import { sessionTokenOf } from "@/lib/http/session-cookie";
import { platform } from "@/lib/platform/platform";
import type { Route } from "./routes";

/** Whether a far region already knows that it cannot make this page. A posted form answers for itself. */
export async function isCutOff({ method, headers }: Incoming, route?: Route): Promise<boolean> {
  const need = route?.row.needsHome;
  if (!need || method === "POST") return false;
  const { settings, reads } = platform();
  if (settings.FAR_REGION === "off" || reads.isPrimaryUp()) return false;
  return need === "always" || (await sessionTokenOf(headers)) !== undefined;
}
