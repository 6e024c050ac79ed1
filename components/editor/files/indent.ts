/** Browsers take seconds to insert thousands of lines as if typed. */
const LONGEST_UNDOABLE = 10_000;

function replace(box: HTMLTextAreaElement, start: number, end: number, text: string): void {
  box.setSelectionRange(start, end);
  // The old command is the only edit that Undo knows of.
  if (text.length <= LONGEST_UNDOABLE && document.execCommand("insertText", false, text)) return;
  box.setRangeText(text, start, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Tab, or Shift+Tab with `back`. False if there was nothing to do, so the key can move on. */
export function indent(box: HTMLTextAreaElement, back: boolean): boolean {
  const { value, selectionStart, selectionEnd } = box;
  if (!back && !value.slice(selectionStart, selectionEnd).includes("\n")) {
    replace(box, selectionStart, selectionEnd, "\t");
    return true;
  }
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const lineEnd = value.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, lineEnd < 0 ? undefined : lineEnd);
  const shifted = back ? lines.replace(/^(\t| {1,4})/gm, "") : lines.replace(/^(?=.)/gm, "\t");
  if (shifted === lines) return false;
  replace(box, start, start + lines.length, shifted);
  const caret = Math.max(start, selectionStart + shifted.length - lines.length);
  if (selectionStart === selectionEnd) box.setSelectionRange(caret, caret);
  else box.setSelectionRange(start, start + shifted.length);
  return true;
}
