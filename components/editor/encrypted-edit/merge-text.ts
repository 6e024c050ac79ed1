import { sameBytes, type Text } from "@/components/editor/encryption/same-text";
import type { Written } from "@/components/editor/encryption/text-of";
import type { ClearFile, ClearPaste } from "@/lib/encryption/clear-paste";
import { type Ask, mergeFiles, mergeValue, type MyFile } from "@/lib/pastes/merge-files";
import { OPTIONS } from "@/lib/pastes/options";
import { firstTextOf } from "@/lib/web/editor/original";

function myFileOf(written: Written, base: ClearFile[]): MyFile {
  const { from, bytes, ...labels } = written;
  const { original } = from;
  const old = base.find((file) =>
    original ? (file.name ?? "") === original.name : file.image && sameBytes(file, written),
  );
  const origin = old && (old.name ?? "");
  if (old && sameBytes(old, written)) return { ...labels, origin };
  const typed =
    old && original && "text" in from
      ? { before: firstTextOf(original), after: from.text, readAs: original.charset }
      : undefined;
  return { ...labels, origin, content: bytes, typed };
}

/** Their text with what I changed since `base`, by the rules of any other paste. */
export function mergeText(
  base: ClearPaste,
  mine: Text<Written>,
  theirs: ClearPaste,
  ask: Ask,
): Text {
  const stored = (file: ClearFile): ClearFile & { version: string; damaged: false } => ({
    ...file,
    version: String(base.files.findIndex((old) => sameBytes(old, file))),
    damaged: false,
  });
  const myFiles = mine.files.map((file) => myFileOf(file, base.files));
  const title = mergeValue(base.title, mine.title, theirs.title, () =>
    ask("title", OPTIONS.title.clash(mine.title, theirs.title)),
  );
  const files = mergeFiles(base.files.map(stored), myFiles, theirs.files.map(stored), ask);
  return {
    title,
    files: files.map(({ name, language, charset, content }) => ({
      name,
      language,
      charset,
      bytes: content as Uint8Array,
    })),
  };
}
