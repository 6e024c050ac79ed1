import { type Extension, RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";
import { firstAtLeast } from "@/lib/text/binary-search";
import type { Matches } from "./matches";

const MATCH = Decoration.mark({ tagName: "mark" });
const CURRENT = Decoration.mark({ tagName: "mark", attributes: { "aria-current": "true" } });

export const setMatches = StateEffect.define<Matches | null>();

/** "stale" once the text has changed, until it has been searched again. */
export const knownMatches = StateField.define<Matches | "stale" | null>({
  create: () => null,
  update(known, { effects, docChanged }) {
    for (const effect of effects) if (effect.is(setMatches)) return effect.value;
    return known && docChanged ? "stale" : known;
  },
});

function marksIn({ state, visibleRanges }: EditorView, { starts, ends }: Matches): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  const selected = state.selection.main;
  let index = 0;
  for (const visible of visibleRanges) {
    index = Math.max(index, firstAtLeast(ends, visible.from));
    for (; (starts[index] ?? Infinity) <= visible.to; index++) {
      const [from, to] = [starts[index]!, ends[index]!];
      const isCurrent = from === selected.from && to === selected.to;
      if (from < to) marks.add(from, to, isCurrent ? CURRENT : MATCH);
    }
  }
  return marks.finish();
}

export const matchMarks: Extension = [
  knownMatches,
  ViewPlugin.define(
    (view) => ({
      marks: Decoration.none,
      update({ state, changes }) {
        const known = state.field(knownMatches);
        if (known === "stale") this.marks = this.marks.map(changes);
        else this.marks = known ? marksIn(view, known) : Decoration.none;
      },
    }),
    { decorations: ({ marks }) => marks },
  ),
];
