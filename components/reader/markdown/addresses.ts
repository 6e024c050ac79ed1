/** A name may hold a `%` of its own. */
export function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** The file and the anchor that a relative address names. */
export function fileAt(address: string): { name: string; anchor: string } {
  const [, path = "", anchor = ""] = /^([^?#]*)[^#]*#?(.*)$/s.exec(address) ?? [];
  return { name: decoded(path).replace(/^(\.\/)+/, ""), anchor: decoded(anchor) };
}

const lastPart = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/**
 * Which of a paste's files a name means, from the file called `from`; or -1. Files that were sent
 * one by one have lost their folders, so `img/shot.png` also finds `shot.png`.
 */
export function indexOfFile(files: { name?: string | null }[], name: string, from = ""): number {
  const parts = name.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === "..") parts.pop();
    else if (part && part !== ".") parts.push(part);
  }
  const names = files.map((file) => file.name?.normalize());
  const exact = names.indexOf(parts.join("/").normalize());
  return exact >= 0 || !lastPart(name) ? exact : names.indexOf(lastPart(name).normalize());
}
