import { type Dispatch, type SetStateAction, useLayoutEffect, useState } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";
import {
  contentOfForm,
  type EditorContent,
  type EditorFile,
} from "@/lib/web/editor/editor-content";
import { reread } from "@/lib/web/editor/reread";
import { withLastChoices } from "./drafts/last-choices";

/** What the server's form holds by now. */
function typedEarly(formId: string, initial: EditorContent): EditorContent | undefined {
  const form = document.getElementById(formId);
  if (!(form instanceof HTMLFormElement)) return undefined;
  // `FileList` takes the files that were picked.
  const typed = contentOfForm([...new FormData(form)].filter(([field]) => field !== "file"));
  // The form does not spell a copy's source or picture.
  const firstAs = (copyOf: string): EditorFile | undefined =>
    initial.files.find((file) => "copyOf" in file && file.copyOf === copyOf);
  const files = typed.files.map((file) =>
    "copyOf" in file ? { ...firstAs(file.copyOf), ...file } : reread(file),
  );
  return { ...typed, files };
}

/** The form's state, beginning with whatever was typed before the page's script arrived, and whether it has that yet. */
export function useContent(
  formId: string,
  initial: EditorContent,
): [EditorContent, Dispatch<SetStateAction<EditorContent>>, boolean] {
  const [content, setContent] = useState(initial);
  const [isTakenIn, setTakenIn] = useState(false);
  const [start] = useState({ initial, fromServer: !useHydrated() });
  useLayoutEffect(() => {
    // Not read while rendering, since keys can be pressed between that and this.
    const typed = start.fromServer ? typedEarly(formId, start.initial) : undefined;
    // oxlint-disable-next-line react/set-state-in-effect -- The first render must match the server's.
    setContent(withLastChoices({ ...start.initial, ...typed }));
    setTakenIn(true);
  }, [formId, start]);
  return [content, setContent, isTakenIn];
}
