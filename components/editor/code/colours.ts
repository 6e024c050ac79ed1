import { type Language, language, LanguageDescription, syntaxTree } from "@codemirror/language";
import { languages } from "@codemirror/language-data";
import {
  Compartment,
  EditorState,
  type Extension,
  RangeSetBuilder,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin } from "@codemirror/view";
import { highlightTree, type Tag, tagHighlighter, tags } from "@lezer/highlight";
import type { Tone } from "@/components/reader/text/pen";
import { LANGUAGES } from "@/lib/text/languages";

/** A longer text stays plain, since parsing it would hold up the keys. */
const LONGEST_COLOURED = 500_000;

const TAGS: Partial<Record<Tone, Tag[]>> = {
  grey: [tags.comment, tags.quote, tags.contentSeparator],
  magenta: [tags.keyword, tags.processingInstruction],
  green: [tags.string, tags.attributeValue, tags.inserted, tags.monospace],
  orange: [
    tags.number,
    tags.bool,
    tags.null,
    tags.atom,
    tags.escape,
    tags.attributeName,
    tags.changed,
    tags.strong,
  ],
  blue: [tags.tagName, tags.propertyName, tags.heading, tags.link, tags.url],
  violet: [
    tags.function(tags.variableName),
    tags.function(tags.propertyName),
    tags.standard(tags.variableName),
    tags.meta,
  ],
  cyan: [tags.typeName, tags.className, tags.namespace, tags.regexp],
  red: [tags.deleted, tags.invalid],
};

const TONES = tagHighlighter(Object.entries(TAGS).map(([tone, tag]) => ({ tag, class: tone })));

/** Languages that CodeMirror knows by another name, or that another's grammar suits. */
const GRAMMARS: Record<string, string> = {
  dotenv: "ini",
  "fortran-free-form": "fortran",
  jsonc: "javascript",
  json5: "javascript",
  jsonl: "javascript",
  matlab: "octave",
  mdx: "markdown",
  postcss: "css",
  svelte: "html",
  systemd: "ini",
  vb: "vb.net",
  xsl: "xml",
};

function grammarOf(id: string): LanguageDescription | undefined {
  const { name = id, aliases = [] } = LANGUAGES.find((each) => each.id === id) ?? {};
  return [GRAMMARS[id] ?? id, name, ...aliases]
    .map((each) => LanguageDescription.matchLanguageName(languages, each, false))
    .find((grammar) => grammar !== null);
}

/** With the reader's attribute, so that both take their tones from one style sheet. */
function tonesIn({ state, visibleRanges }: EditorView): DecorationSet {
  const marks = new RangeSetBuilder<Decoration>();
  function mark(from: number, to: number, tones: string): void {
    const innermost = tones.slice(tones.lastIndexOf(" ") + 1);
    marks.add(from, to, Decoration.mark({ attributes: { "data-tone": innermost } }));
  }
  for (const { from, to } of visibleRanges) highlightTree(syntaxTree(state), TONES, mark, from, to);
  return marks.finish();
}

const painter = ViewPlugin.define(
  (view) => ({
    marks: tonesIn(view),
    update({ state, startState, viewportChanged, docChanged }) {
      if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
        this.marks = tonesIn(view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

const choose = StateEffect.define<Language | null>();
const chosen = StateField.define<Language | null>({
  create: () => null,
  update: (value, { effects }) =>
    effects.reduce((last, effect) => (effect.is(choose) ? effect.value : last), value),
});
const parsing = new Compartment();

export const colours: Extension = [
  painter,
  chosen,
  parsing.of([]),
  // Within the change itself, so that a huge paste never reaches the parser.
  EditorState.transactionExtender.of(({ startState, newDoc, effects }) => {
    const choice = effects.find((effect) => effect.is(choose));
    const grammar: Language | null = choice ? choice.value : startState.field(chosen);
    const wanted = newDoc.length > LONGEST_COLOURED ? null : grammar;
    if (wanted === startState.facet(language)) return null;
    return { effects: parsing.reconfigure(wanted ?? []) };
  }),
];

/** Loads the language's grammar and applies it, unless the returned function is called first. */
export function colourAs(view: EditorView, id: string): () => void {
  let wanted = true;
  async function apply(): Promise<void> {
    // Text without colours can still be edited.
    const support = await grammarOf(id)
      ?.load()
      .catch(() => {});
    // The grammar alone: its other extensions would close tags and rewrite what is pasted.
    if (wanted) view.dispatch({ effects: choose.of(support?.language ?? null) });
  }
  void apply();
  return () => void (wanted = false);
}
