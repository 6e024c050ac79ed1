import { EditorView } from "@codemirror/view";

/** Several lines or a long text, as from a keyboard's own clipboard, which sends no paste event. */
function insertWhole(event: InputEvent, view: EditorView): boolean {
  const { inputType, data, cancelable } = event;
  if (inputType !== "insertText" || !cancelable || !data || data === "\n") return false;
  if (data.length < 1000 && !/[\r\n]/.test(data)) return false;
  const [range] = event.getTargetRanges();
  const { from, to } = range
    ? {
        from: view.posAtDOM(range.startContainer, range.startOffset),
        to: view.posAtDOM(range.endContainer, range.endOffset),
      }
    : view.state.selection.main;
  const insert = view.state.toText(data);
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: "input.paste",
    scrollIntoView: true,
  });
  return true;
}

/**
 * A program, such as voice control, may focus and select in one go. The browser tells of the selection
 * late, and by then CodeMirror may have put its own back.
 */
function readSelectionSoon(): void {
  queueMicrotask(() => {
    if (getSelection()?.type === "Range") document.dispatchEvent(new Event("selectionchange"));
  });
}

export const input = EditorView.domEventHandlers({
  beforeinput: insertWhole,
  focus: readSelectionSoon,
});
