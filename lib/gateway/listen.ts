import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import { type AddressInfo, isIPv6, type Socket } from "node:net";
import proxyAddress from "proxy-addr";
import type { Settings } from "@/lib/platform/settings";
import { orSetupError } from "@/lib/platform/setup-error";
import { noteArrival } from "./gaps";
import { connectionLimiter, oneAtATime, stallWatcher } from "./connections";

const DRAIN_MS = 20_000;
const LINGER_MS = 3000;
/** One address's burst of connections fits, so that nobody else's is dropped and tried again. */
const BACKLOG = 4096;

export type Listening = {
  url: string;
  /** Takes no new connections, and resolves when the requests under way have been answered. */
  drain(): Promise<void>;
};

/** A client that asks before it sends a body is told to go on only once something wants to read it. */
function continueOnRead(request: IncomingMessage, response: ServerResponse): void {
  const read = request._read.bind(request);
  request._read = (size) => {
    request._read = read;
    if (!response.headersSent) response.writeContinue();
    read(size);
  };
}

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

export async function listen(
  { HOST, PORT, TRUSTED_PROXIES }: Settings,
  listener: RequestListener,
): Promise<Listening> {
  const app = oneAtATime((request, response) => {
    if (!request.headers.host) supplyHost(request);
    listener(request, response);
  });
  // Longer than proxies keep an idle connection, so that they are the ones to close it.
  const server = createServer({ keepAliveTimeout: 75_000 }, app);
  // Otherwise a client that closes its own side after the upload, as `nc -N` does, gets no answer.
  Object.assign(server, { httpAllowHalfOpen: true });
  const trusts = proxyAddress.compile(TRUSTED_PROXIES);
  server.on(
    "connection",
    connectionLimiter((address) => trusts(address, 0)),
  );
  server.on("connection", noteArrival);
  server.on("connection", stallWatcher());
  server.on("connection", lingerOnClose);
  server.on("checkContinue", (request: IncomingMessage, response: ServerResponse) => {
    continueOnRead(request, response);
    app(request, response);
  });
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
