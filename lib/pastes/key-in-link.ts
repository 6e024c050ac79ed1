import { isKey, keyOf } from "./key";

/** The key in any of a paste's links, with or without its host, or the key alone. */
export function keyInLink(link: string): string | undefined {
  const [address = ""] = link.trim().split(/[?#]/);
  // A host such as `paste12345.com` reads like a key with an extension.
  const path = address.replace(/^(\w+:\/\/)?[^/]*[.:][^/]*\//, "");
  return path.split("/").map(keyOf).find(isKey);
}
