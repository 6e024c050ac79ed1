import { Compartment, type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { runsRightToLeft } from "@/components/reader/text/direction";

const RIGHT_TO_LEFT = Decoration.line({ attributes: { dir: "rtl" } });
const LINE_START = 500;

function turnedLines({ state: { doc }, viewport }: EditorView): DecorationSet {
  const turned = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = doc.lineAt(at);
    if (runsRightToLeft(text.slice(0, LINE_START))) turned.add(from, from, RIGHT_TO_LEFT);
    at = to + 1;
  }
  return turned.finish();
}

const PROSE = [EditorView.perLineTextDirection.of(true), EditorView.decorations.of(turnedLines)];

const turning = new Compartment();

export const directions: Extension = turning.of([]);

/** In prose, each line runs the way of its own script. Code and logs never turn. */
export function turnLines(view: EditorView, isProse: boolean): void {
  view.dispatch({ effects: turning.reconfigure(isProse ? PROSE : []) });
}
