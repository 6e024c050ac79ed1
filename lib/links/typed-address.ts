const STARTS_WITH_HOST = /^[^\s/:@.]+\.[^\s/:@?#]+(:\d+)?([/?#]|$)/;

/** People leave out `https://`, as a browser lets them. */
export function withHttps(typed: string): string {
  const address = typed.trim();
  return STARTS_WITH_HOST.test(address) ? `https://${address}` : address;
}
