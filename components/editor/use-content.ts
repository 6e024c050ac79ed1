import { type Dispatch, type SetStateAction, useLayoutEffect, useState } from "react";
import { contentOfForm, type EditorContent } from "@/lib/web/editor/editor-content";
import { withLastChoices } from "./drafts/last-choices";

/** What the server's form holds by now. There is none on the server, or after a client's routing. */
function typedEarly(formId: string): EditorContent | undefined {
  if (typeof document === "undefined") return undefined;
  const form = document.getElementById(formId);
  if (!(form instanceof HTMLFormElement)) return undefined;
  // `FileList` takes the files that were picked.
  return contentOfForm([...new FormData(form)].filter(([field]) => field !== "file"));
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
  const [start] = useState(() => ({ ...initial, ...typedEarly(formId) }));
  // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the server's.
  useLayoutEffect(() => setContent(withLastChoices(start)), [start]);
  const [restoreCaret] = useState(rememberCaret);
  useLayoutEffect(() => queueMicrotask(restoreCaret), [restoreCaret]);
  return [content, setContent];
}
