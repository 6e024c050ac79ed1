import { createServer, type RequestListener } from "node:http";
import next from "next";
import { flushVisits } from "@/lib/analytics/counter";
import { memoryBytes } from "@/lib/platform/memory-bytes";
import type { Settings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";
import type { QuickRenderer } from "@/lib/web/view/paste-page";
import { withReservations } from "./admission";
import { withCache } from "./caching";
import { type AnswerCommand, openControlChannel } from "./control";
import { afterArrivals } from "./gaps";
import { guardNext } from "./guard-next";
import { listen } from "./listen";
import { cacheBytesOn } from "./memory";
import { withMountedRoutes } from "./mounted-routes";
import { withRequestLog } from "./request-log";
import { now, ResponseCache } from "./response-cache";
import { startTimer } from "./timer";

const SWEEP_MS = 10_000;

export type Gateway = { url: string; stop: () => Promise<void> };

/** The functions come from app/, which nothing in lib/ may import. */
type Options = { jobs: boolean; renderQuickPage: QuickRenderer; answerCommand: AnswerCommand };

async function startNext(packageFolder: string): Promise<RequestListener> {
  // Given no server, Next listens for upgrades on ours, and hangs up on `curl --http2`.
  const app = next({ dir: packageFolder, dev: false, quiet: true, httpServer: createServer() });
  // Next announces its config even when quiet, and standard output is for JSON lines.
  const { log } = console;
  console.log = () => {};
  await app.prepare().finally(() => (console.log = log));
  const handle = app.getRequestHandler();
  return (request, response) => void handle(request, response);
}

/** Serves the app with what a hosting platform would put around it. */
export async function startGateway(
  settings: Settings,
  packageFolder: string,
  { jobs, renderQuickPage, answerCommand }: Options,
): Promise<Gateway> {
  const platform = await startPlatform(settings, packageFolder);

  const pages = guardNext(await startNext(packageFolder));
  const app = withRequestLog(
    platform.log,
    afterArrivals(withReservations(withMountedRoutes(renderQuickPage, pages))),
  );
  const cache = new ResponseCache(cacheBytesOn(memoryBytes()));
  setInterval(() => cache.dropStale(now()), SWEEP_MS).unref();
  platform.onPurge((tags) => cache.purge(tags));

  const server = await listen(platform, withCache(cache, app));
  // When an action redirects, Next fetches that page, cookies and all: by default from port 3000.
  process.env.__NEXT_PRIVATE_ORIGIN = server.url;
  const closeControlChannel = await openControlChannel(platform, server.url, answerCommand);
  const stopTimer = jobs ? startTimer() : undefined;

  return {
    url: server.url,
    async stop() {
      await Promise.all([server.drain(), stopTimer?.()]);
      await flushVisits();
      await closeControlChannel();
      await platform.close();
    },
  };
}
