type Clipboard = Pick<DataTransfer, "getData"> & { files: Iterable<File> };

/** What browsers call a picture that was never a file. */
const NAMELESS = /^image(?=\.\w+$)/;

const isPathOf = (line: string, { name }: File): boolean =>
  line.endsWith(name) || line.startsWith("file://");

/**
 * A spreadsheet or a word processor adds a picture of the text that was copied, and the text is
 * what was meant. A file manager adds the files' names, and a browser a picture's address.
 */
function isTextMeant(clipboard: Clipboard, files: File[]): boolean {
  const [text, html] = [clipboard.getData("text/plain").trim(), clipboard.getData("text/html")];
  if (!text) return false;
  if (/<table\b/i.test(html)) return true;
  if (/^https?:\S+$/.test(text) && /<img\b/i.test(html)) return false;
  return !text.split(/[\r\n]+/).every((line) => files.some((file) => isPathOf(line, file)));
}

/** The files that a paste is to attach. None if it is to be pasted as text. */
export function pastedFiles(clipboard: Clipboard): File[] {
  const files = [...clipboard.files];
  if (files.length === 0 || isTextMeant(clipboard, files)) return [];
  return files.map((file) =>
    NAMELESS.test(file.name) ? new File([file], file.name.replace(NAMELESS, "screenshot")) : file,
  );
}
