import { Annotation, type Extension } from "@codemirror/state";
import { ViewPlugin, type ViewUpdate, EditorView } from "@codemirror/view";

/** On a change that the form made itself, and so need not hear of. */
export const fromForm = Annotation.define<true>();

/** Handing on more than this at each key would slow typing. */
const LONG = 100_000;
const PAUSE_MS = 700;

/** One of these comes before anything reads the form. */
const BEFORE_READING = [
  "focusout",
  "click",
  "submit",
  "drop",
  "beforeunload",
  "pagehide",
  "visibilitychange",
];

/** Tells of each change. Typing in a long text is told at a pause, or as soon as it is needed. */
export function reportText(onText: (text: string) => void): Extension {
  const reporter = ViewPlugin.define((view) => {
    const listening = new AbortController();
    // The first change is told at once, for the form to know that leaving would lose something.
    let hasTold = false;
    let waiting: ReturnType<typeof setTimeout> | undefined;

    function forget(): void {
      clearTimeout(waiting);
      waiting = undefined;
    }
    function report(): void {
      forget();
      hasTold = true;
      onText(view.state.doc.toString());
    }
    for (const type of BEFORE_READING)
      addEventListener(type, () => waiting && report(), {
        capture: true,
        signal: listening.signal,
      });

    return {
      changed({ transactions, changes: { length, newLength } }: ViewUpdate): void {
        forget();
        if (transactions.at(-1)?.annotation(fromForm)) hasTold = false;
        else if (!hasTold || Math.min(length, newLength) < LONG) report();
        else waiting = setTimeout(report, PAUSE_MS);
      },
      destroy(): void {
        forget();
        listening.abort();
      },
    };
  });
  // Unlike a plugin's own `update`, a listener may cause further changes to the view.
  const listener = EditorView.updateListener.of((update) => {
    if (update.docChanged) update.view.plugin(reporter)?.changed(update);
  });
  return [reporter, listener];
}
