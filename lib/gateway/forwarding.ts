import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";
import type { Platform } from "@/lib/platform/platform";

/**
 * Makes a function that leaves only true forwarding headers on a request: the client's address
 * alone, and the public host and protocol. The app behind can then believe them.
 */
export function forwardingResolver({
  settings,
  log,
}: Platform): (request: IncomingMessage) => void {
  const { CLIENT_IP_HEADER, COUNTRY_HEADER, TRUSTED_PROXIES, APP_URL } = settings;
  const isTrusted = proxyAddress.compile(TRUSTED_PROXIES);
  const forwardingHeaders = [
    CLIENT_IP_HEADER,
    COUNTRY_HEADER,
    "x-forwarded-host",
    "x-forwarded-proto",
  ];
  const publicUrl = APP_URL && new URL(APP_URL);
  let warned = false;

  return ({ headers, socket }) => {
    const peer = socket.remoteAddress ?? "";
    const forwarded = forwardingHeaders.find((name) => name in headers);
    if (forwarded && !isTrusted(peer, 0)) {
      if (!warned) {
        log.warn(
          { header: forwarded, peer },
          "Ignoring a forwarding header. If this peer is your proxy, add it to TRUSTED_PROXIES",
        );
      }
      warned = true;
      for (const name of forwardingHeaders) delete headers[name];
    }

    const chain = { socket, headers: { "x-forwarded-for": headers[CLIENT_IP_HEADER] } };
    headers[CLIENT_IP_HEADER] = headers[CLIENT_IP_HEADER]
      ? proxyAddress(chain as unknown as IncomingMessage, isTrusted)
      : peer;
    if (publicUrl) headers["x-forwarded-proto"] = publicUrl.protocol.slice(0, -1);
  };
}
