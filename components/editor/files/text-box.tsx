import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useRef } from "react";
import { LONGEST_IN_BOX, roomTaken } from "@/lib/web/editor/editor-content";
import styles from "./file-sheet.module.css";
import { indent } from "./indent";

export const KEYS_HINT_ID = "editor-keys";

/** Phones would otherwise turn `ls` into `Ls`, or `Is`. */
export const AS_TYPED = { autoCapitalize: "none", autoCorrect: "off", spellCheck: false };

type Props = {
  label: string;
  text: string;
  autoFocus: boolean;
  onText: (text: string) => void;
  /** A paste that is too long for the box, and the text that stays there. */
  onOverflow: (pasted: string, typed: string) => void;
};

export function TextBox({ label, text, autoFocus, onText, onOverflow }: Props): ReactNode {
  const leaving = useRef(false);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, shiftKey, ctrlKey, altKey, metaKey, currentTarget } = event;
    const indents = key === "Tab" && !leaving.current && !ctrlKey && !altKey && !metaKey;
    if (indents && indent(currentTarget, shiftKey)) event.preventDefault();
    if (key !== "Shift") leaving.current = key === "Escape";
  }

  function onPaste(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData.getData("text/plain");
    if (roomTaken(pasted) <= LONGEST_IN_BOX) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    onOverflow(pasted, text.slice(0, selectionStart) + text.slice(selectionEnd));
  }

  // Dragged text, and a phone keyboard's own clipboard, arrive without a paste event.
  function onChange({ value, selectionEnd: end }: HTMLTextAreaElement): void {
    const start = Math.max(0, end - (value.length - text.length));
    const inserted = value.slice(start, end);
    if (roomTaken(inserted) <= LONGEST_IN_BOX) return onText(value);
    // If it replaced a selection, where it begins is unknown: all of it is kept.
    const exact = value.slice(0, start) + value.slice(end) === text;
    onOverflow(exact ? inserted : value, text);
  }

  return (
    <textarea
      className={styles.text}
      name="text"
      aria-label={label}
      aria-describedby={KEYS_HINT_ID}
      placeholder="Paste or type here"
      value={text}
      autoFocus={autoFocus}
      onChange={(event) => onChange(event.target)}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
      {...AS_TYPED}
    />
  );
}
