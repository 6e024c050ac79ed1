import {
  defaultKeymap,
  deleteCharBackwardStrict,
  historyKeymap,
  indentLess,
  indentMore,
  insertTab,
} from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";

const SAMPLE_SIZE = 20_000;
/** CodeMirror's own two seconds are too few for some. Any other key ends it sooner. */
const LEAVING_MS = 3_600_000;

/** A tab, unless the text is indented with spaces alone. */
function unitOf(state: EditorState): string {
  const sample = state.sliceDoc(0, SAMPLE_SIZE);
  if (/^\t/m.test(sample)) return "\t";
  return (/^ {2}(?=\S)/m.exec(sample) ?? /^ {4}/m.exec(sample))?.[0] ?? "\t";
}

/** CodeMirror's own repeats the indentation after the caret too, which then stands twice. */
const newLine: Command = (view) => {
  const { state } = view;
  const { from } = state.selection.main;
  const line = state.doc.lineAt(from);
  const indentation = /^[ \t]*/.exec(line.text)![0].slice(0, from - line.from);
  view.dispatch(state.replaceSelection(`\n${indentation}`), {
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
};

const indent: Command = (view) => {
  const { from } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  const afterText = /\S/.test(line.text.slice(0, from - line.from));
  return (afterText ? insertTab : indentMore)(view);
};

/** With no indent left to take away, the key moves the focus. */
const outdent: Command = (view) => {
  const before = view.state.doc;
  indentLess(view);
  return view.state.doc !== before;
};

const letTabLeave: Command = (view) => {
  view.setTabFocusMode(LEAVING_MS);
  return true;
};

export const keys = (onFind: () => void): Extension => [
  indentUnit.compute(["doc"], unitOf),
  EditorView.domEventObservers({ blur: (_, view) => view.setTabFocusMode(false) }),
  keymap.of([
    // The form hears this one.
    { key: "Mod-Enter", run: () => true },
    { key: "Mod-f", run: () => (onFind(), true) },
    { key: "Enter", run: newLine, shift: newLine },
    { key: "Backspace", run: deleteCharBackwardStrict },
    { key: "Tab", run: indent },
    { key: "Shift-Tab", run: outdent },
    { key: "Escape", run: letTabLeave },
    ...defaultKeymap,
    ...historyKeymap,
  ]),
];
