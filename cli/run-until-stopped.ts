import { platform } from "@/lib/platform/platform";

/** Waits for a signal, calls `stop`, and exits. Later signals are ignored: under npm, Ctrl+C comes twice. */
export async function runUntilStopped(stop: () => Promise<unknown>): Promise<never> {
  const { log } = platform();
  const signal = await new Promise((resolve) =>
    process.on("SIGINT", resolve).on("SIGTERM", resolve),
  );
  log.info({ signal }, "Stopping");
  await stop();
  log.info("Stopped");
  // Next and the S3 client keep handles open.
  return process.exit(0);
}
