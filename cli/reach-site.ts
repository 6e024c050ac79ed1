import { once } from "node:events";
import { existsSync } from "node:fs";
import { type IncomingMessage, request as httpRequest } from "node:http";
import { connect, type Socket } from "node:net";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { AnswerCommand } from "@/lib/gateway/control";
import { withSocketPath } from "@/lib/gateway/control-socket";
import { urlOf } from "@/lib/gateway/listen";
import type { Settings } from "@/lib/platform/settings";
import { orSetupError } from "@/lib/platform/setup-error";
import { siteSettings } from "./site-settings";

/** Calls a path under /api/v1/admin. Both bodies may be streams. */
export type AskSite = (path: string, init: RequestInit) => Promise<Response>;

const connectToServer = (dataFolder: string): Promise<Socket> =>
  withSocketPath(dataFolder, async (path) => {
    const socket = connect(path);
    await once(socket, "connect");
    return socket;
  });

async function isRunning(dataFolder: string): Promise<boolean> {
  try {
    (await connectToServer(dataFolder)).destroy();
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ECONNREFUSED") return false;
    throw error;
  }
}

async function sendToServer(dataFolder: string, request: Request): Promise<Response> {
  const { url, method, headers, body } = request;
  const socket = await connectToServer(dataFolder);
  const options = { method, headers: Object.fromEntries(headers), createConnection: () => socket };
  const sent = httpRequest(url, options);
  // Node would send the body of a DELETE with nothing to mark its end.
  if (body) sent.setHeader("transfer-encoding", "chunked");
  // A failure to send shows as a failure to get the answer.
  pipeline(body ?? [], sent).catch(() => {});
  const [answer] = (await once(sent, "response")) as [IncomingMessage];
  // By default Node counts chunks, not bytes, and would read a gigabyte ahead.
  const strategy = new ByteLengthQueuingStrategy({ highWaterMark: 1024 * 1024 });
  const stream =
    answer.statusCode === 204 ? null : (Readable.toWeb(answer, { strategy }) as ReadableStream);
  return new Response(stream, {
    status: answer.statusCode,
    headers: answer.headers as Record<string, string>,
  });
}

/** Runs `work` against the admin API's own handlers, with the site's storage opened here. */
async function inThisProcess<T>(
  settings: Settings,
  packageFolder: string,
  work: (send: AnswerCommand) => Promise<T>,
): Promise<T> {
  if (!settings.DATABASE_URL && !existsSync(settings.DATA_DIR)) {
    console.error(`There is no site in ${settings.DATA_DIR} yet, so this starts a new one.`);
  }
  const { startPlatform } = await import("@/lib/platform/start");
  const { answerCommand } = await import("./answer-command");
  const platform = await startPlatform(settings, packageFolder);
  // Standard output is for the command's result.
  platform.log.level = "silent";
  return work(answerCommand).finally(() => platform.close());
}

/**
 * Lets `work` call the admin API of the site that the settings describe: through its server if
 * that holds the embedded database, and otherwise in this process.
 */
export async function reachSite<T>(
  packageFolder: string,
  work: (ask: AskSite) => Promise<T>,
): Promise<T> {
  const settings = siteSettings();
  const { HOST, PORT, DATA_DIR, DATABASE_URL } = settings;

  const workWith = (send: AnswerCommand): Promise<T> =>
    work((path, init) => {
      const url = new URL(`/api/v1/admin${path}`, urlOf(HOST, PORT));
      const request = new Request(url, init);
      request.headers.set("host", url.host);
      return orSetupError("The site did not answer", () => send(request));
    });

  return !DATABASE_URL && (await orSetupError("DATA_DIR", () => isRunning(DATA_DIR)))
    ? workWith((request) => sendToServer(DATA_DIR, request))
    : inThisProcess(settings, packageFolder, workWith);
}
