export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Its text can be saved again without any doubt about how it was read. */
export const isPlainUtf8 = (file: { charset: string; bytes: Uint8Array }): boolean =>
  file.bytes.length === 0 || (file.charset === "utf-8" && isUtf8(file.bytes));
