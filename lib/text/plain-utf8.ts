/** Its text can be saved again without any doubt about how it was read. */
export function isPlainUtf8({ charset, bytes }: { charset: string; bytes: Uint8Array }): boolean {
  if (charset !== "utf-8") return bytes.length === 0;
  try {
    new TextDecoder(charset, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
