import { setFlagsFromString } from "node:v8";
import dotenv from "dotenv";
import { announceFirstAdmin } from "@/lib/accounts/announce-first-admin";
import { startGateway } from "@/lib/gateway/gateway";
import { platform } from "@/lib/platform/platform";
import { readSettings } from "@/lib/platform/settings";

/** Later signals are ignored: Ctrl+C reaches a server under npm twice. */
const stopSignal = (): Promise<string> =>
  new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));

export async function serve(packageFolder: string): Promise<never> {
  // On a roomy machine, V8 lets garbage grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=100");
  dotenv.config({ quiet: true });
  const { url, stop } = await startGateway(readSettings(process.env), packageFolder);
  const { log } = platform();
  const stopping = stopSignal();
  await announceFirstAdmin(url);
  log.info({ url }, "Offcut is running");
  if (process.stderr.isTTY) process.stderr.write(`\n  Offcut is running at ${url}\n\n`);

  log.info({ signal: await stopping }, "Stopping");
  await stop();
  log.info("Stopped");
  // Next and the S3 client keep handles open.
  return process.exit(0);
}
