import type { ReactNode } from "react";
import { unpackRest } from "@/components/reader/text/unpack";
import type { FileView } from "@/lib/web/view/paste-view";

const TURN_LENGTH = 128 * 1024;

/** React escapes each piece as it arrives, and other requests are served in between. */
async function inTurns(chunks: AsyncIterator<string, void>): Promise<Awaited<ReactNode>> {
  await new Promise((resolve) => setTimeout(resolve));
  let text = "";
  while (text.length < TURN_LENGTH) {
    const { done, value } = await chunks.next();
    if (done) return text;
    text += value;
  }
  return [text, inTurns(chunks)];
}

/** The rest of a file that came with its page. For `noscript`, which only the server renders. */
export function UnpackedText({ file }: { file: FileView }): ReactNode {
  // Node's own decoder differs from a browser's in several charsets.
  const text = import("@exodus/bytes/encoding.js").then(({ TextDecoderStream }) =>
    inTurns(unpackRest(file, TextDecoderStream)),
  );
  return <>{text}</>;
}
