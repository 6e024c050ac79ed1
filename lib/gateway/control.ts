import { once } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Platform } from "@/lib/platform/platform";
import { controlFolderOf, withSocketPath } from "./control-socket";

export type AnswerCommand = (request: Request) => Promise<Response>;

/**
 * The embedded database takes one process, so commands reach a running site through a socket in
 * its data folder, which serves the admin API. The result closes it.
 */
export async function openControlChannel(
  { settings, log }: Platform,
  siteUrl: string,
  answerCommand: AnswerCommand,
): Promise<() => Promise<void>> {
  if (settings.DATABASE_URL) return async () => {};

  const listener = getRequestListener(answerCommand, { overrideGlobalObjects: false });
  const server = createServer({ requestTimeout: 0 }, (request, response) => {
    // Without APP_URL, links in the answers take their origin from this.
    request.headers.host = new URL(siteUrl).host;
    request.rawHeaders = Object.entries(request.headers).flat().map(String);
    void listener(request, response);
  });
  const folder = controlFolderOf(settings.DATA_DIR);
  const removeFolder = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    // This process holds the data folder's lock, so any socket there is left from a crash.
    await removeFolder();
    await mkdir(folder, { mode: 0o700 });
    await withSocketPath(settings.DATA_DIR, (path) => once(server.listen(path), "listening"));
  } catch (error) {
    log.warn({ error }, "DATA_DIR cannot hold a socket, so `offcut admin` needs the site stopped");
  }

  return async () => {
    server.close().closeAllConnections();
    await removeFolder();
  };
}
