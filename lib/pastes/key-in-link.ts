import { isKey, isLinkKey, keyOf } from "./key";

/** The key in any link to a paste or in a short link, with or without its host, or the key alone. */
export function keyInLink(link: string): string | undefined {
  const [address = ""] = link.trim().split(/[?#]/);
  // A host such as `paste12345.com` reads like a key with an extension.
  const path = address.replace(/^(\w+:\/\/)?[^/]*[.:][^/]*\//, "");
  const short = path.replace(/^\/|\+$/g, "");
  return isLinkKey(short) ? short : path.split("/").map(keyOf).find(isKey);
}
