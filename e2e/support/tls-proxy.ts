import { execFileSync } from "node:child_process";
import { request } from "node:http";
import { createServer } from "node:https";
import { newAddress } from "./address";
import { listenOnLoopback } from "./loopback";
import type { Site } from "./site";

/** A key, and its certificate for loopback and a name. */
export function selfSignedPem(name = "localhost"): Buffer {
  const selfSigned = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout -";
  const names = `-subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:${name}`;
  return execFileSync("openssl", `${selfSigned} ${names}`.split(" "), { stdio: "pipe" });
}

/** Ends TLS in front of a site, for clients that speak nothing else. `pem` is what they must trust. */
export async function startTlsProxy(site: Site, name?: string) {
  const pem = selfSignedPem(name);
  const forwarding = { "x-forwarded-proto": "https", "x-forwarded-for": newAddress() };
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const onward = request(site.url + url, { method, headers: { ...headers, ...forwarding } });
    onward.on("response", (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(onward);
  });
  const port = await listenOnLoopback(server);
  return {
    pem,
    host: `127.0.0.1:${port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
