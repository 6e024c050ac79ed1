import { extensionOf, type Picture } from "@/lib/text/picture-type";

/** One line that is safe in a query, a header and a terminal, and that reads in the order it is stored. */
export function cleanLabel(label: string | null | undefined): string | null {
  const line = (label ?? "")
    .toWellFormed()
    .replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu, " ");
  return line.trim() || null;
}

/** Keeps the last part of a path, so that no download or zip can write outside its folder. */
function cleanFileName(name: string | null | undefined): string | null {
  const last = cleanLabel(name?.split(/[/\\]/).at(-1));
  return last === "." || last === ".." ? null : last;
}

/**
 * A paste's only file may have no name. Among several, each gets one that no other has, even on a
 * disk that ignores case.
 */
export function distinctFileNames(
  given: (string | null | undefined)[],
  images: (Picture | undefined)[] = [],
): (string | null)[] {
  if (given.length === 1) return given.map(cleanFileName);
  const taken = new Set<string>();
  return given.map((each, index) => {
    const wanted = cleanFileName(each) ?? `file-${index + 1}.${extensionOf(images[index])}`;
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
      name = wanted.replace(/(?<=.)(\.[^.]*)?$/, ` (${copy})$1`);
    }
    taken.add(name.toLowerCase());
    return name;
  });
}

/** A name that Windows, macOS and Linux can all unpack, with room for the number of a copy. */
export function portableFileName(name: string): string {
  const allowed = name.normalize("NFC").replace(/[<>:"|?*]|[. ]$/g, "_");
  const bytes = new TextEncoder().encode(
    allowed.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "_$1"),
  );
  // From the front, so that the extension stays, and never inside a character.
  const end = bytes.subarray(-240);
  return new TextDecoder().decode(
    end.subarray(end.findIndex((byte) => byte < 0x80 || byte > 0xbf)),
  );
}
