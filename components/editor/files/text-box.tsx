import { type ReactNode, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { BoxProps, CodeBox, Start } from "@/components/editor/code/code-box";
import { PLACEHOLDER, PlainBox } from "./plain-box";

export const KEYS_HINT_ID = "editor-keys";

/** Phones would otherwise turn `ls` into `Ls`, or `Is`. */
export const AS_TYPED = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false };

let loadedBox: typeof CodeBox | undefined;

function startOf(box: HTMLTextAreaElement, autoFocus: boolean): Start {
  const { selectionStart: from, selectionEnd: to, selectionDirection, dataset } = box;
  // A box that is out of sight cannot hold the focus.
  const wantsFocus = "entered" in dataset || ("long" in dataset && autoFocus);
  return {
    selection:
      selectionDirection === "backward" ? { anchor: to, head: from } : { anchor: from, head: to },
    focused:
      document.activeElement === box || (wantsFocus && document.activeElement === document.body),
  };
}

type Props = BoxProps & { autoFocus: boolean };

/** A plain box, until the code editor has loaded and can take over where it left off. */
export function TextBox({ autoFocus, ...props }: Props): ReactNode {
  const { label, file, onText } = props;
  const plain = useRef<HTMLTextAreaElement>(null);
  const [editor, setEditor] = useState(
    () => loadedBox && { Box: loadedBox, start: { focused: autoFocus } as Start },
  );

  useEffect(() => {
    if (editor) return undefined;
    const waiting = new AbortController();
    function takeOver(): void {
      const [box, Box] = [plain.current, loadedBox];
      if (!box || !Box || waiting.signal.aborted || "composing" in box.dataset) return;
      // At once, so that no key falls between the two boxes.
      flushSync(() => setEditor({ Box, start: startOf(box, autoFocus) }));
    }
    async function load(): Promise<void> {
      // Without it, the plain box goes on working.
      loadedBox ??= (await import("@/components/editor/code/code-box").catch(() => {}))?.CodeBox;
      takeOver();
    }
    // Some browsers deliver the composed text just after this event.
    plain.current?.addEventListener("compositionend", () => setTimeout(takeOver), waiting);
    addEventListener("online", () => void load(), waiting);
    void load();
    return () => waiting.abort();
  }, [editor, autoFocus]);

  if (editor) {
    const { Box, start } = editor;
    return <Box {...props} start={start} placeholder={PLACEHOLDER} describedBy={KEYS_HINT_ID} />;
  }
  return <PlainBox boxRef={plain} text={file.text} {...{ label, autoFocus, onText }} />;
}
