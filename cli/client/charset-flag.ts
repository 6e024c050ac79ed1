// `--charset` of get and edit. The decoders are large, so they are loaded only if it is given.
import { Failure } from "./failure";
import { bytesOf, type Paste, type RevealedFile } from "./pastes-api";

export async function charsetOfFlag(label: string | undefined): Promise<string | undefined> {
  if (label === undefined) return undefined;
  const charset = (await import("@/lib/text/charset-names")).charsetOfLabel(label);
  if (charset) return charset;
  throw new Failure("input", `"${label}" is not a charset's label, such as shift_jis or koi8-r.`);
}

/** The paste, with those of its files that are not UTF-8 read in this charset. */
export async function readIn(
  charset: string | undefined,
  paste: Paste<RevealedFile>,
): Promise<Paste<RevealedFile>> {
  if (!charset) return paste;
  const { textOf } = await import("@/lib/text/decode");
  const files = paste.files.map((file) =>
    file.content_base64 === undefined || file.image
      ? file
      : { ...file, charset, content: textOf({ bytes: bytesOf(file), charset }) },
  );
  return { ...paste, files };
}
