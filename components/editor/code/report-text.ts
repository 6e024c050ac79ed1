import { Annotation, type Extension } from "@codemirror/state";
import { ViewPlugin, type ViewUpdate, EditorView } from "@codemirror/view";

/** On a change that the form made itself, and so need not hear of. */
export const fromForm = Annotation.define<true>();

/** Handing on more than this at each key would slow typing. */
const LONG = 100_000;
const PAUSE_MS = 700;

/** One of these comes before anything reads the form. */
const BEFORE_READING = ["focusout", "click", "submit", "drop", "pagehide", "visibilitychange"];

/** Tells of each change. Typing in a long text is told at a pause, or as soon as it is needed. */
export function reportText(onText: (text: string) => void): Extension {
  const reporter = ViewPlugin.define((view) => {
    const listening = new AbortController();
    let waiting: ReturnType<typeof setTimeout> | undefined;

    function forget(): void {
      clearTimeout(waiting);
      waiting = undefined;
    }
    function report(): void {
      forget();
      onText(view.state.doc.toString());
    }
    function beforeLeaving(event: Event): void {
      if (!waiting) return;
      report();
      // The form may only now have something to warn of, too late to hear this event.
      if (!dispatchEvent(new Event(event.type, { cancelable: true }))) event.preventDefault();
    }
    const early = { capture: true, signal: listening.signal };
    for (const type of BEFORE_READING) addEventListener(type, () => waiting && report(), early);
    addEventListener("beforeunload", beforeLeaving, early);

    return {
      changed({ transactions, changes: { length, newLength } }: ViewUpdate): void {
        forget();
        if (transactions.at(-1)?.annotation(fromForm)) return;
        if (Math.min(length, newLength) < LONG) report();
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
