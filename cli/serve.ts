import { setFlagsFromString } from "node:v8";
import dotenv from "dotenv";
import { announceFirstAdmin } from "@/lib/accounts/announce-first-admin";
import { startGateway } from "@/lib/gateway/gateway";
import { platform } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";
import { runUntilStopped } from "./run-until-stopped";

export async function serve(packageFolder: string, options: { jobs: boolean }): Promise<never> {
  // On a roomy machine, V8 lets garbage grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  dotenv.config({ quiet: true });
  const { url, stop } = await startGateway(readSettings(process.env), packageFolder, options);
  const { log } = platform();
  const stopped = runUntilStopped(stop);
  await announceFirstAdmin(url);
  log.info({ url }, "Offcut is running");
  if (process.stderr.isTTY) process.stderr.write(`\n  Offcut is running at ${url}\n\n`);

  return stopped;
}
