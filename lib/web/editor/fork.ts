import { needsAccount } from "@/lib/pastes/audience";
import type { PasteDetails } from "@/lib/pastes/details";
import type { OpenedFile } from "@/lib/pastes/open";
import { rawPath, UNCOUNTED } from "@/lib/pastes/paths";
import { boxTextOf } from "@/lib/text/box-text";
import { isPlainUtf8 } from "@/lib/text/plain-utf8";
import { BLANK_CONTENT, type EditorContent, type EditorFile } from "./editor-content";
import { MOST_BYTES_CARRIED } from "./original";

/** Never wider than the original's. A fork has no password, so that of a gated paste starts private. */
function audienceOfFork({ visibility, team, gated }: PasteDetails): Partial<EditorContent> {
  if (!needsAccount(visibility)) return {};
  return gated ? { visibility: "private" } : { visibility, team: team ?? "" };
}

/** HTML has no way to spell a NUL, and a form's parser drops a byte order mark that starts a field. */
const survivesForm = (text: string): boolean => !text.includes("\0") && !text.startsWith("\uFEFF");

/** A paste as the editor's starting point. A text that the page does not carry is fetched from `sourceOf`. */
export function forkOf(
  paste: PasteDetails<OpenedFile>,
  sourceOf = (file: OpenedFile, _position: number): string =>
    rawPath(paste.key, file.name) + UNCOUNTED,
): EditorContent {
  const { key, title, files, secret } = paste;
  let room = MOST_BYTES_CARRIED;
  const forked = files.map((file, id): EditorFile => {
    const labels = { id, name: file.name ?? "", language: file.language ?? "auto" };
    const copy = { ...labels, copyOf: `${key}/${labels.name}`, size: file.size };
    if (file.image) return { ...copy, image: file.image };
    const text = file.size <= room ? boxTextOf(file) : undefined;
    if (text === undefined || !survivesForm(text)) return { ...copy, source: sourceOf(file, id) };
    room -= file.size;
    const { charset, bytes } = file;
    return {
      ...labels,
      text,
      original: { name: labels.name, charset, base64: bytes.toString("base64") },
      charset: isPlainUtf8(file) ? undefined : charset,
    };
  });
  return {
    ...BLANK_CONTENT,
    ...audienceOfFork(paste),
    title: title ?? "",
    files: forked,
    forked: true,
    secret,
  };
}
