import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder } from "@codemirror/view";
import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { caretInSight } from "./caret-in-sight";
import type { Start } from "./code-box";
import { colours } from "./colours";
import { directions } from "./directions";
import { input } from "./input";
import { invisibles } from "./invisibles";
import { keys } from "./keys";
import { matchMarks } from "./match-marks";
import { fromForm, reportText } from "./report-text";
import { clearHistory, undoing } from "./undo";

type Options = {
  text: string;
  label: string;
  describedBy: string;
  placeholder: string;
  start: Start;
  onText: (text: string) => void;
  onFind: () => void;
};

const naming = new Compartment();

/** The policy in force is that of the page first loaded, whose scripts come before any that were added. */
const pageNonce = (): string => document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? "";

/** Makes a CodeMirror in `host`, and keeps its text and the form's the same. */
export function useCodeView(
  host: RefObject<HTMLElement | null>,
  options: Options,
): EditorView | undefined {
  const { text, label, describedBy } = options;
  const [view, setView] = useState<EditorView>();
  const agreed = useRef(text);

  const onFind = useEffectEvent(options.onFind);
  const onText = useEffectEvent((typed: string) => {
    agreed.current = typed;
    // Or a Ctrl+Enter that is already waiting would send the text as it was.
    flushSync(() => options.onText(typed));
  });

  const create = useEffectEvent((parent: HTMLElement): EditorView => {
    const doc = EditorState.create().toText(text);
    const { anchor = 0, head = 0 } = options.start.selection ?? {};
    const selection = { anchor: Math.min(anchor, doc.length), head: Math.min(head, doc.length) };
    return new EditorView({
      parent,
      doc,
      selection,
      scrollTo: options.start.focused ? EditorView.scrollIntoView(selection.head) : undefined,
      extensions: [
        EditorView.cspNonce.of(pageNonce()),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ autocapitalize: "none", tabindex: "0", "data-box": "" }),
        naming.of([]),
        placeholder(options.placeholder),
        lineNumbers(),
        keys(() => onFind()),
        reportText((typed) => onText(typed)),
        [input, undoing, colours, directions, invisibles, matchMarks, caretInSight],
      ],
    });
  });

  useLayoutEffect(() => {
    if (!host.current) return undefined;
    const made = create(host.current);
    // oxlint-disable-next-line react/set-state-in-effect -- The view needs its element first.
    setView(made);
    return () => made.destroy();
  }, [host]);

  useLayoutEffect(() => {
    const names = { "aria-label": label, "aria-describedby": describedBy };
    view?.dispatch({ effects: naming.reconfigure(EditorView.contentAttributes.of(names)) });
  }, [view, label, describedBy]);

  // After it is named, for a screen reader to say.
  const { focused } = options.start;
  useLayoutEffect(() => {
    if (focused) view?.focus();
  }, [view, focused]);

  // A restored draft, Discard, a redaction or another charset.
  useLayoutEffect(() => {
    if (!view || text === agreed.current) return;
    agreed.current = text;
    const changes = view.state.changes({ from: 0, to: view.state.doc.length, insert: text });
    view.dispatch({
      changes,
      selection: { anchor: changes.newLength },
      annotations: fromForm.of(true),
    });
    clearHistory(view);
  }, [view, text]);

  return view;
}
