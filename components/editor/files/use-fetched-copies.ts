import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import type { EncodedText } from "@/lib/text/decode";
import { copiedName, type EditorContent, type EditorFile } from "@/lib/web/editor/editor-content";
import { fetchCopy } from "./fetch-copy";
import { boxOf } from "./files";

const sourceOf = (file: EditorFile): string | undefined =>
  "copyOf" in file ? file.source : undefined;

/** Gives a box to each text that the page did not carry, one at a time. Returns what went wrong. */
export function useFetchedCopies(
  { files }: EditorContent,
  setContent: Dispatch<SetStateAction<EditorContent>>,
): string | undefined {
  const [failed, setFailed] = useState<string[]>([]);
  // A restored draft can put a copy back before its box is rendered, and `next` would not change.
  const [fetches, setFetches] = useState(0);
  const hasFailed = (file: EditorFile): boolean => failed.includes(sourceOf(file) ?? "");
  const next = files
    .filter((file) => !hasFailed(file))
    .map(sourceOf)
    .find(Boolean);

  useEffect(() => {
    if (!next) return undefined;
    const stopper = new AbortController();
    function open(fetched: EncodedText): void {
      const opened = (file: EditorFile): EditorFile =>
        "copyOf" in file && file.source === next
          ? boxOf(file, { ...fetched, name: copiedName(file), copyOf: file.copyOf })
          : file;
      setContent((current) => ({ ...current, files: current.files.map(opened) }));
      setFetches(fetches + 1);
    }
    fetchCopy(next, stopper.signal).then(open, () => {
      if (!stopper.signal.aborted) setFailed((before) => [...before, next]);
    });
    return () => stopper.abort();
  }, [next, fetches, setContent]);

  const names = files.filter(hasFailed).map(({ name }) => name || "the text");
  if (names.length === 0) return undefined;
  return `Could not load ${names.join(", ")} for typing, so it stays as it is. Reload to try again.`;
}
