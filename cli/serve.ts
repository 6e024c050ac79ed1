import { renderQuickPage } from "@/app/generated/quick-page";
import { announceFirstAdmin } from "@/lib/accounts/announce-first-admin";
import { startGateway } from "@/lib/gateway/gateway";
import { collectWhenQuiet, spareMemory } from "@/lib/gateway/memory";
import { platform } from "@/lib/platform/platform";
import { answerCommand } from "./answer-command";
import { runUntilStopped } from "./run-until-stopped";
import { siteSettings } from "./site-settings";

export async function serve(packageFolder: string, options: { jobs: boolean }): Promise<never> {
  const settings = siteSettings();
  spareMemory(settings);
  collectWhenQuiet();
  const { url, stop } = await startGateway(settings, packageFolder, {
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
