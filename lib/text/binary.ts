/** Bell to shift-in, and escape: the control characters that terminal output is full of. */
const isTerminalControl = (byte: number): boolean =>
  (byte >= 0x07 && byte <= 0x0f) || byte === 0x1b;

/**
 * Compressed data has about one stray control byte in twelve, and programs far more. Signatures
 * alone would refuse notes that begin "BM" or "MZ", and a log may well hold a NUL or two.
 */
export function looksBinary(bytes: Uint8Array): boolean {
  let strays = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    if (byte < 0x20 && !isTerminalControl(byte)) strays++;
  }
  return strays > 2 && strays > bytes.length / 50;
}

/** What people upload by mistake: its type, and the bytes that it has at an offset. */
const SIGNATURES: [mimeType: string, latin1: string, offset?: number][] = [
  ["image/png", "\x89PNG"],
  ["image/jpeg", "\xff\xd8\xff"],
  ["image/gif", "GIF8"],
  ["image/webp", "WEBP", 8],
  ["application/pdf", "%PDF-"],
  ["application/zip", "PK\x03\x04"],
  ["application/gzip", "\x1f\x8b"],
  ["application/x-bzip2", "BZh"],
  ["application/x-xz", "\xfd7zXZ"],
  ["application/zstd", "\x28\xb5\x2f\xfd"],
  ["application/x-7z-compressed", "7z\xbc\xaf"],
  ["application/x-tar", "ustar", 257],
  ["application/x-sqlite3", "SQLite format 3"],
  ["application/x-elf", "\x7fELF"],
  ["application/x-mach-binary", "\xcf\xfa\xed\xfe"],
  ["application/x-mach-binary", "\xca\xfe\xba\xbe"],
  ["application/vnd.microsoft.portable-executable", "MZ"],
  ["application/wasm", "\0asm"],
];

/** For bytes that look binary. */
export const mimeTypeOf = (bytes: Uint8Array): string | undefined =>
  SIGNATURES.find(
    ([, signature, offset = 0]) =>
      String.fromCharCode(...bytes.subarray(offset, offset + signature.length)) === signature,
  )?.[0];

function describeContent(mimeType: string): string {
  if (mimeType === "application/octet-stream") return "binary data";
  if (mimeType.startsWith("image/")) return `an image (${mimeType})`;
  if (/zip|tar|rar|7z|xz|zstd|compress|archive/.test(mimeType)) return `an archive (${mimeType})`;
  if (/elf|executable|mach|wasm|java/.test(mimeType)) return `a program (${mimeType})`;
  return `a file of type ${mimeType}`;
}

type NotText = { fileName: string | null; mimeType: string; why?: string };

export const notTextWords = ({ fileName, mimeType, why }: NotText): string =>
  `${fileName ?? "This"} is ${describeContent(mimeType)}, not text.${why ? ` ${why}` : ""}`;
