// A link that is copied out of a sentence brings along what follows it, as in `(see /aB3dE5gH7j).`

/** Whether `copied` is `name`, with nothing after it but punctuation and spaces. */
export const isCopyOf = (name: string, copied: string): boolean =>
  copied.startsWith(name) && !/[\p{L}\p{N}/]/u.test(copied.slice(name.length));

/** The file that a link names. The longest name wins: a file's own may end in punctuation. */
export const linkedFiles = <File extends { name: string | null }>(
  files: File[],
  copied: string,
): File[] =>
  files
    .filter(({ name }) => name !== null && isCopyOf(name, copied))
    .toSorted((a, b) => (b.name?.length ?? 0) - (a.name?.length ?? 0))
    .slice(0, 1);

/** The key and any extension with which the last part of a paste's link starts. */
export const keyAndExtensionOf = (segment: string): string =>
  /^[0-9A-Za-z]*(\.[\w+#-]+)*/.exec(segment)?.[0] ?? "";
