import { setFlagsFromString } from "node:v8";
import { renderQuickPage } from "@/app/generated/quick-page";
import { announceFirstAdmin } from "@/lib/accounts/announce-first-admin";
import { startGateway } from "@/lib/gateway/gateway";
import { platform } from "@/lib/platform/platform";
import { answerCommand } from "./answer-command";
import { runUntilStopped } from "./run-until-stopped";
import { siteSettings } from "./site-settings";

export async function serve(packageFolder: string, options: { jobs: boolean }): Promise<never> {
  // On a roomy machine, V8 lets garbage grow to four times what is live before it collects, and
  // the buffers of finished requests are freed only then.
  setFlagsFromString("--heap-growing-percent=30");
  const { url, stop } = await startGateway(siteSettings(), packageFolder, {
    ...options,
    answerCommand,
    renderQuickPage,
  });
  const { log } = platform();
  const stopped = runUntilStopped(stop);
  await announceFirstAdmin(url);
  log.info({ url }, "Offcut is running");
  if (process.stderr.isTTY) process.stderr.write(`\n  Offcut is running at ${url}\n\n`);

  return stopped;
}
