import { EditorView, ViewPlugin } from "@codemirror/view";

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

/** What is selected in the page, if that is all that the box has drawn or its state has only a caret. */
function unheardSelection(view: EditorView): { anchor: number; head: number } | undefined {
  const { contentDOM: box, state } = view;
  const { anchorNode, anchorOffset, focusNode, focusOffset, isCollapsed } = getSelection() ?? {};
  if (isCollapsed || !anchorNode || !focusNode) return undefined;
  if (!box.contains(anchorNode) || !box.contains(focusNode)) return undefined;
  const isWhole = anchorNode === box && focusNode === box;
  if (!isWhole && !state.selection.main.empty) return undefined;
  const anchor = view.posAtDOM(anchorNode, anchorOffset);
  const head = view.posAtDOM(focusNode, focusOffset);
  return anchor === head ? undefined : { anchor, head };
}

/**
 * A program, such as voice control, selects in the page and then inserts. The browser tells of the
 * selection late, and CodeMirror puts its own back if it gains the focus or draws anything meanwhile.
 */
const keepSelection = ViewPlugin.define((view) => ({
  update({ docChanged, selectionSet }) {
    if (docChanged || selectionSet || view.composing || !view.hasFocus) return;
    const selection = unheardSelection(view);
    if (!selection) return;
    const before = view.state;
    // No change may begin within another.
    queueMicrotask(() => {
      const { doc, selection: now } = view.state;
      if (doc === before.doc && now.eq(before.selection)) view.dispatch({ selection });
    });
  },
}));

export const input = [EditorView.domEventHandlers({ beforeinput: insertWhole }), keepSelection];
