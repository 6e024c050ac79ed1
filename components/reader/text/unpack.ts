import { bytesOfBase64 } from "@/lib/text/base64";
import type { FileView } from "@/lib/web/view/paste-view";

/** A multiple of four, so that each piece is whole base64. */
const PIECE_LENGTH = 64 * 1024;

/** The exact bytes of a file that came with its page. */
export function unpackBytes(packed: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  let start = 0;
  const gzipped = new ReadableStream<BufferSource>({
    pull(controller) {
      controller.enqueue(bytesOfBase64(packed.slice(start, (start += PIECE_LENGTH))));
      if (start >= packed.length) controller.close();
    },
  });
  return gzipped.pipeThrough(new DecompressionStream("gzip"));
}

/** Whether the page has the file's exact bytes, besides its text. */
export const hasOwnCopy = ({ packed, decrypted }: FileView): boolean =>
  Boolean(packed ?? decrypted);

export const ownCopyOf = ({
  packed = "",
  decrypted,
}: FileView): ReadableStream<Uint8Array<ArrayBuffer>> => decrypted?.stream() ?? unpackBytes(packed);

/** Streams what follows the start of such a file. */
export async function* unpackRest(
  file: FileView,
  Decoder = TextDecoderStream,
): AsyncGenerator<string, void> {
  const { text, charset } = file;
  const reader = ownCopyOf(file).pipeThrough(new Decoder(charset)).getReader();
  let known = text.length;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    yield next.value.slice(known);
    known = Math.max(0, known - next.value.length);
  }
}
