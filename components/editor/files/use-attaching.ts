import { use, useRef } from "react";
import { flushSync } from "react-dom";
import { useWindowEvent } from "@/components/ui/use-window-event";
import type { EditorFile } from "@/lib/web/editor/editor-content";
import { admit } from "./admit";
import { append, attach } from "./files";
import { WhyNoPictures } from "./picture-rule";

type Options = {
  maxBytes: number;
  onChange: (change: (files: EditorFile[]) => EditorFile[]) => void;
  onError: (error: string | undefined) => void;
};

/** Numbered without a space, so that Markdown can name it as it is. */
function withOwnName(file: EditorFile, others: EditorFile[]): EditorFile {
  const taken = new Set(others.map(({ name }) => name.toLowerCase()));
  let { name } = file;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++)
    name = file.name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
  return { ...file, name };
}

/** A picture leaves an empty box where it is, since the text that goes with it is still to come. */
const withAdded = (files: EditorFile[], file: EditorFile): EditorFile[] =>
  file.image ? append(files, [withOwnName(file, files)]) : attach(files, [file]);

/** Gives the function that attaches files, in order, and says why any of them was left out. */
export function useAttaching({ maxBytes, onChange, onError }: Options): (files: File[]) => void {
  const whyNoPictures = use(WhyNoPictures);
  /** While files are being read. It tells whether all of them were attached. */
  const reading = useRef<Promise<boolean>>(undefined);

  async function attachAll(picked: File[]): Promise<boolean> {
    const faults: string[] = [];
    for (const file of picked) {
      const admitted = await admit(file, { maxBytes, whyNoPictures });
      if (typeof admitted === "string") faults.push(admitted);
      else flushSync(() => onChange((all) => withAdded(all, admitted)));
    }
    onError(faults.join(" ") || undefined);
    return faults.length === 0;
  }

  // Ctrl+Enter straight after Ctrl+V must not save the paste without its picture.
  useWindowEvent(
    "submit",
    (event) => {
      const form = event.target;
      if (!reading.current || !(form instanceof HTMLFormElement) || !("file" in form.elements))
        return;
      event.preventDefault();
      event.stopPropagation();
      void reading.current.then((attached) => attached && form.requestSubmit());
    },
    "capture",
  );

  return (picked) => {
    const turn: Promise<boolean> = Promise.resolve(reading.current)
      .then(() => attachAll(picked))
      .finally(() => {
        if (reading.current === turn) reading.current = undefined;
      });
    reading.current = turn;
  };
}
