import { isKey, isLinkKey, keyOf, LINK_PREFIX, shortCodeIn } from "./key";

/** The key in any link to a paste or in a short link, with or without its host, or the key alone. */
export function keyInLink(link: string): string | undefined {
  const [, address = "", query] = /^([^?#]*)(\?[^#]*)?/.exec(link.trim()) ?? [];
  // A host such as `paste12345.com` reads like a key with an extension.
  const path = address.replace(/^(\w+:\/\/)?[^/.:]*[.:][^/]*\//, "");
  // Asked first, since an alias can read like a paste's key.
  const short = /(?:^|\/)(?:s|links)\/([^/]+)/i.exec(path)?.[1];
  if (short) return [LINK_PREFIX + shortCodeIn(short).code].find(isLinkKey);
  const isRawPhp = /^\/?raw\.php$/.test(path);
  const segments = isRawPhp ? new URLSearchParams(query).getAll("i") : path.split("/");
  return segments.map(keyOf).find(isKey);
}
