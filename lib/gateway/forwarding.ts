import type { IncomingMessage } from "node:http";
import proxyAddress from "proxy-addr";
import { memoize } from "@/lib/http/memoize";
import type { Platform } from "@/lib/platform/platform";

export type ProxyCheck = (address: string) => boolean;

export function proxyCheck(trustedProxies: string[]): ProxyCheck {
  const trusts = proxyAddress.compile(trustedProxies);
  return memoize((address) => trusts(address, 0));
}

/**
 * Makes a function that leaves only true forwarding headers on a request: the client's address
 * alone, and the public host and protocol. The app behind can then believe them.
 */
export function forwardingResolver(
  { settings, log }: Platform,
  isProxy: ProxyCheck,
): (request: IncomingMessage) => void {
  const { CLIENT_IP_HEADER, COUNTRY_HEADER, APP_URL } = settings;
  // Each proxy adds whom it heard from, so the client is the last that is no proxy of ours.
  const clientIn = memoize(
    (chain) =>
      chain.match(/[^\s,]+/g)?.findLast((address, at) => at === 0 || !isProxy(address)) ?? "",
  );
  const forwardingHeaders = [
    CLIENT_IP_HEADER,
    COUNTRY_HEADER,
    "x-forwarded-host",
    "x-forwarded-proto",
  ].filter((name) => name !== undefined);
  const publicUrl = APP_URL && new URL(APP_URL);
  let warned = false;

  return ({ headers, socket }) => {
    const peer = socket.remoteAddress ?? "";
    const forwarded = !isProxy(peer) && forwardingHeaders.find((name) => name in headers);
    if (forwarded) {
      if (!warned) {
        log.warn(
          { header: forwarded, peer },
          "Ignoring a forwarding header. If this peer is your proxy, add it to TRUSTED_PROXIES",
        );
      }
      warned = true;
      for (const name of forwardingHeaders) delete headers[name];
    }

    const chain = headers[CLIENT_IP_HEADER];
    headers[CLIENT_IP_HEADER] = (chain && clientIn(String(chain))) || peer;
    if (publicUrl) headers["x-forwarded-proto"] = publicUrl.protocol.slice(0, -1);
  };
}
