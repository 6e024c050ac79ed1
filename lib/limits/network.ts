import ipaddr from "ipaddr.js";

/** Who a limit counts: an IPv4 address, or the /64 of an IPv6 one, since a household has all of it. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  if (!("parts" in parsed)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** The /48 around an IPv6 network: what one customer of a provider can be given. */
export function siteOf(network: string): string {
  if (!network.endsWith("/64")) return network;
  const [{ parts }] = ipaddr.IPv6.parseCIDR(network);
  return `${new ipaddr.IPv6([...parts.slice(0, 3), 0, 0, 0, 0, 0]).toString()}/48`;
}
