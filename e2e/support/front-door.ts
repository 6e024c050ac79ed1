import { createServer, request } from "node:http";
import { pipeline } from "node:stream";
import { newAddress } from "./address";
import { listenOnLoopback } from "./loopback";
import type { Site } from "./site";

/**
 * A reverse proxy that notes every answer but a 2xx, which plain curl would pass over. Each request
 * gets an address of its own, so that no limit is spent. It connects to the site alone.
 */
export async function openFrontDoor(site: Site) {
  const faults: string[] = [];
  const server = createServer((incoming, outgoing) => {
    const { method, url: target = "" } = incoming;
    if (!target.startsWith("/") && !target.startsWith(`${url}/`)) {
      faults.push(`${method} ${target}: not the test's site`);
      outgoing.writeHead(403).end();
      return;
    }
    const path = target.startsWith("/") ? target : target.slice(url.length);
    const headers = { ...incoming.headers, "x-forwarded-for": newAddress() };
    const forwarded = request(site.url, { method, path, headers, agent: false }, (answer) => {
      const status = answer.statusCode ?? 502;
      if (status >= 300) faults.push(`${method} ${path}: ${status}`);
      answer.pipe(outgoing.writeHead(status, answer.headers));
    });
    pipeline(incoming, forwarded, (error) => error && outgoing.destroy());
  });
  server.on("connect", ({ url: target }, socket) => {
    faults.push(`CONNECT ${target}: not the test's site`);
    socket.destroy();
  });
  const url = `http://127.0.0.1:${await listenOnLoopback(server)}`;

  return {
    url,
    /** Those since the last call. */
    takeFaults: () => faults.splice(0),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
