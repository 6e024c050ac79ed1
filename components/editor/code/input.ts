import { EditorView, ViewPlugin } from "@codemirror/view";

/** Several lines or a long text, as from a keyboard's own clipboard, which sends no paste event. */
function insertWhole(event: InputEvent, view: EditorView): boolean {
  const { inputType, data, cancelable } = event;
  if (inputType !== "insertText" || !cancelable || !data || data === "\n") return false;
  if (data.length < 1000 && !/[\r\n]/.test(data)) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.paste",
    scrollIntoView: true,
  });
  return true;
}

/**
 * A program, such as voice control, selects in the page and inserts at once. The browser may tell of
 * the selection only afterwards.
 */
function hearSelection({ isComposing }: InputEvent | KeyboardEvent): void {
  if (!isComposing) document.dispatchEvent(new Event("selectionchange"));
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

/** CodeMirror puts its own selection back if it gains the focus or draws anything before it has heard. */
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

export const input = [
  EditorView.domEventObservers({ beforeinput: hearSelection, keydown: hearSelection }),
  EditorView.domEventHandlers({ beforeinput: insertWhole }),
  keepSelection,
];
