// A file goes to the user's editor as its exact bytes, and that editor makes its own guess.
import { isUtf8 } from "node:buffer";
import { isPlainUtf8 } from "@/lib/text/plain-utf8";

export type Stored = { bytes: Buffer; charset: string };

/** These show in the bytes, so the server finds them again, or finds that they have gone. */
const EVIDENT = /^(utf-16|iso-2022-jp)/;
const MARK = /^(\xff\xfe|\xfe\xff|\xef\xbb\xbf)/;

/** The charset to save edited bytes under. Undefined leaves it to the server. */
export function charsetAfterEdit(stored: Stored, edited: Buffer): string | undefined {
  if (edited.equals(stored.bytes)) return stored.charset;
  const evident = EVIDENT.test(stored.charset) || MARK.test(edited.toString("latin1", 0, 3));
  return evident || isPlainUtf8(stored) || isUtf8(edited) ? undefined : stored.charset;
}

const unreadableIn = (text: string): number => text.split("\uFFFD").length - 1;

const linesOf = (bytes: Buffer): string[] => bytes.toString("latin1").split(/[\r\n]/);

function gainedUtf8Line(before: Buffer, after: Buffer): boolean {
  const known = new Set(linesOf(before));
  return linesOf(after).some(
    (line) => !known.has(line) && /[\x80-\xff]/.test(line) && isUtf8(Buffer.from(line, "latin1")),
  );
}

/** What suggests that saving would make a wrong reading of the file permanent. */
export async function signOfMisreading(
  stored: Stored,
  edited: Buffer,
): Promise<string | undefined> {
  if (isPlainUtf8(stored)) return undefined;
  const kept = charsetAfterEdit(stored, edited);
  // UTF-16 without a mark can pass for UTF-8.
  const nowUtf8 = isUtf8(edited) && (edited.includes("\uFFFD") || !edited.includes(0));
  const charset = kept ?? (nowUtf8 ? "utf-8" : undefined);
  if (!charset) return undefined;

  const { textOf } = await import("@/lib/text/decode");
  const after = textOf({ bytes: edited, charset });
  if (unreadableIn(after) > unreadableIn(textOf(stored))) return "has lost characters";
  if (stored.charset === "utf-8" || !gainedUtf8Line(stored.bytes, edited)) return undefined;
  return nowUtf8 ? "came back as UTF-8" : "now has lines in UTF-8 too";
}
