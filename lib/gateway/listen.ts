import { once } from "node:events";
import type { IncomingMessage, RequestListener } from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import type { Platform } from "@/lib/platform/platform";
import { orSetupError } from "@/lib/platform/setup-error";
import { connectionLimiter, oneAtATime, stallWatcher } from "./connections";
import { forwardingResolver, proxyCheck } from "./forwarding";
import { noteArrival } from "./gaps";
import { createPacedServer } from "./paced-request";

const DRAIN_MS = 20_000;
const LINGER_MS = 3000;
/** One address's burst of connections fits, so that nobody else's is dropped and tried again. */
const BACKLOG = 4096;

export type Listening = {
  url: string;
  /** Takes no new connections, and resolves when the requests under way have been answered. */
  drain(): Promise<void>;
};

/** Closing on a client that is still sending resets the connection, and it never reads the refusal. */
function lingerOnClose(socket: Socket): void {
  socket.destroySoon = () => {
    socket.end(() => setTimeout(() => socket.destroy(), LINGER_MS).unref());
  };
}

export const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** HTTP/1.0 needs no Host. Links in the answer then lead to the address that was called. */
function supplyHost({ headers, socket }: IncomingMessage): void {
  const called = socket.localAddress?.replace(/^::ffff:/, "") ?? "";
  headers.host = urlOf(called, socket.localPort ?? 0).slice("http://".length);
}

/** Gives `app` one request of each connection at a time, with headers that it can believe. */
export async function listen(platform: Platform, app: RequestListener): Promise<Listening> {
  const { HOST, PORT, TRUSTED_PROXIES } = platform.settings;
  const isProxy = proxyCheck(TRUSTED_PROXIES);
  const resolveForwarding = forwardingResolver(platform, isProxy);
  const serve = oneAtATime((request, response) => {
    if (!request.headers.host) supplyHost(request);
    resolveForwarding(request);
    app(request, response);
  });
  const server = createPacedServer(serve);
  // Longer than proxies keep an idle connection, so that they are the ones to close it.
  server.keepAliveTimeout = 75_000;
  // Otherwise a client that closes its own side after the upload, as `nc -N` does, gets no answer.
  Object.assign(server, { httpAllowHalfOpen: true });
  for (const onConnection of [
    connectionLimiter(isProxy),
    noteArrival,
    stallWatcher(),
    lingerOnClose,
  ])
    server.on("connection", onConnection);
  await orSetupError("HOST or PORT", () => once(server.listen(PORT, HOST, BACKLOG), "listening"));

  const { port } = server.address() as AddressInfo;
  return {
    url: urlOf(HOST, port),
    async drain() {
      const closed = once(server.close(), "close");
      const sweeper = setInterval(() => server.closeIdleConnections(), 50);
      const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await closed;
      clearInterval(sweeper);
      clearTimeout(deadline);
    },
  };
}
