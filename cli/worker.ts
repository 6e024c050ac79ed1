import { startTimer } from "@/lib/gateway/timer";
import { SetupError } from "@/lib/platform/setup-error";
import { startPlatform } from "@/lib/platform/start";
import { runUntilStopped } from "./run-until-stopped";
import { siteSettings } from "./site-settings";

export async function work(packageFolder: string): Promise<never> {
  const settings = siteSettings();
  if (!settings.DATABASE_URL) {
    throw new SetupError(
      "DATABASE_URL: a worker needs PostgreSQL. On the embedded database, the server runs the jobs.",
    );
  }
  const platform = await startPlatform(settings, packageFolder);
  const stopTimer = startTimer();
  const stopped = runUntilStopped(() => stopTimer().then(() => platform.close()));
  platform.log.info("Offcut's worker is running");
  return stopped;
}
