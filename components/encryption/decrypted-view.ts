import type { ClearPaste } from "@/lib/encryption/clear-paste";
import { chosenCharset } from "@/lib/pastes/charset-choice";
import { mayBeMisread } from "@/lib/text/recognise";
import { headBytesOf, startOfFile } from "@/lib/web/view/file-view";
import { withLinkLanguage } from "@/lib/web/view/link-language";
import type { DecryptedView, LinkChoices } from "./jobs";

/** What the server works out for the page of a plain paste. */
export function decryptedViewOf(
  paste: ClearPaste,
  { segment, settings }: LinkChoices,
): DecryptedView {
  const files = withLinkLanguage(paste, segment).files.map((file, index, all) => {
    const sized = { ...file, size: file.bytes.length };
    if (file.image || !mayBeMisread(file)) return sized;
    const charset = chosenCharset(settings, index, all.length) ?? file.charset;
    return { ...sized, charset, storedCharset: file.charset };
  });
  const share = headBytesOf(files);
  return {
    title: paste.title,
    files: files.map((file) => ({
      ...startOfFile(file, share),
      bytes: file.bytes,
    })),
  };
}
