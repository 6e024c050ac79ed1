import { type Dispatch, type SetStateAction, useLayoutEffect, useState } from "react";
import {
  contentOfForm,
  type EditorContent,
  type EditorFile,
} from "@/lib/web/editor/editor-content";
import { withLastChoices } from "./drafts/last-choices";

/** What the server's form holds by now. There is none on the server, or after a client's routing. */
function typedEarly(formId: string, initial: EditorContent): EditorContent | undefined {
  if (typeof document === "undefined") return undefined;
  const form = document.getElementById(formId);
  if (!(form instanceof HTMLFormElement)) return undefined;
  // `FileList` takes the files that were picked.
  const typed = contentOfForm([...new FormData(form)].filter(([field]) => field !== "file"));
  // The form does not spell a copy's source or picture.
  const firstAs = (copyOf: string): EditorFile | undefined =>
    initial.files.find((file) => "copyOf" in file && file.copyOf === copyOf);
  const files = typed.files.map((file) =>
    "copyOf" in file ? { ...firstAs(file.copyOf), ...file } : file,
  );
  return { ...typed, files };
}

/** Hydration moves the caret of a box that came with text. This gives the way to put it back. */
function rememberCaret(): () => void {
  const box = typeof document === "undefined" ? null : document.activeElement;
  if (!box || !(box instanceof HTMLTextAreaElement)) return () => {};
  const { selectionStart, selectionEnd } = box;
  return () => box.setSelectionRange(selectionStart, selectionEnd);
}

/** The form's state, beginning with whatever was typed before the page's script arrived. */
export function useContent(
  formId: string,
  initial: EditorContent,
): [EditorContent, Dispatch<SetStateAction<EditorContent>>] {
  const [content, setContent] = useState(initial);
  // Read while rendering: by the first effect, hydration has reset any box that came with text.
  const [start] = useState(() => ({ ...initial, ...typedEarly(formId, initial) }));
  // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the server's.
  useLayoutEffect(() => setContent(withLastChoices(start)), [start]);
  const [restoreCaret] = useState(rememberCaret);
  useLayoutEffect(() => queueMicrotask(restoreCaret), [restoreCaret]);
  return [content, setContent];
}
