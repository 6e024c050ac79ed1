import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { networkOf } from "@/lib/limits/network";
import { CONNECTIONS, PIPELINED } from "./pools";

/**
 * The kernel takes megabytes at a time, so behind a proxy on the same machine even a steady
 * reader of 20 KB a second looks still for a minute.
 */
const STALL_MS = 75_000;
const SWEEP_MS = 5000;

/** Only this shows how far one long write has come. `setTimeout` is put off by any byte received. */
type Writing = Socket & { _handle?: { writeQueueSize: number } | null };

type Progress = { sent: number; stillMs: number };

const peerOf = (socket: Socket): string => networkOf(socket.remoteAddress ?? "");

/** Bounds the open connections of every peer but a proxy, which speaks for many. */
export function connectionLimiter(isProxy: (address: string) => boolean): (socket: Socket) => void {
  return (socket) => {
    if (socket.remoteAddress && isProxy(socket.remoteAddress)) return;
    const release = CONNECTIONS.tryTake(peerOf(socket), 1);
    if (release) socket.once("close", release);
    else socket.destroy();
  };
}

/** Makes a function that watches a socket, and drops it if its reader stops taking the answer. */
export function stallWatcher(): (socket: Socket) => void {
  const watched = new Map<Writing, Progress>();
  setInterval(() => {
    for (const [socket, last] of watched) {
      const unsent = socket._handle?.writeQueueSize ?? 0;
      const sent = unsent && socket.bytesWritten - unsent;
      last.stillMs = unsent > 0 && sent === last.sent ? last.stillMs + SWEEP_MS : 0;
      last.sent = sent;
      // A plain close would leave the kernel holding the rest, and trying to deliver it.
      if (last.stillMs >= STALL_MS) socket.resetAndDestroy();
    }
  }, SWEEP_MS).unref();

  return (socket) => {
    watched.set(socket, { sent: 0, stillMs: 0 });
    socket.once("close", () => watched.delete(socket));
  };
}

/**
 * Node starts on every pipelined request at once, and keeps each answer until the one before has
 * been read. Here a request starts only then, so a connection holds one answer at most.
 */
export function oneAtATime(app: RequestListener): RequestListener {
  function queue(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request;
    if (socket.destroyed) return;
    const release = PIPELINED.tryTake(peerOf(socket), 1);
    if (!release) return void socket.destroy();
    request.once("close", release);
    response.once("socket", () => {
      release();
      setImmediate(() => socket.destroyed || app(request, response));
    });
  }

  return (request, response) => (response.socket ? app : queue)(request, response);
}
