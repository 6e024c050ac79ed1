import { createHighlighterCore, type GrammarState, type ThemedToken } from "shiki/core";
import { createOnigurumaEngine } from "shiki/engine/oniguruma";
import { type BundledLanguage, bundledLanguages } from "shiki/langs";
import type { Tone } from "@/components/reader/text/pen";
import type { Run } from "@/components/reader/text/rows";
import { THEME } from "./theme";

/** Blocks with one `documentId` are parts of one text, in the order of their `index`. */
export type HighlightJob = { documentId: string; index: number; language: string; code: string };

const LONGEST_LINE = 2000;

const highlighter = createHighlighterCore({
  themes: [THEME],
  // The JavaScript engine is smaller, but takes a phone seconds to translate a large grammar.
  engine: createOnigurumaEngine(import("shiki/wasm")),
});

/** Where each block left the grammar, so that a comment can run on into the next. */
const states = new Map<string, GrammarState | undefined>();

function toRuns(tokens: ThemedToken[]): Run[] {
  const runs: Run[] = [];
  for (const { content, color } of tokens) {
    const ink = color === "plain" ? undefined : (color as Tone);
    const last = runs.at(-1);
    if (last && last.pen.ink === ink) last.end += content.length;
    else runs.push({ end: (last?.end ?? 0) + content.length, pen: { ink } });
  }
  return runs;
}

async function highlight({ documentId, index, language, code }: HighlightJob): Promise<Run[][]> {
  const shiki = await highlighter;
  if (!shiki.getLoadedLanguages().includes(language)) {
    await shiki.loadLanguage(bundledLanguages[language as BundledLanguage]);
  }
  const { tokens, grammarState } = shiki.codeToTokens(code, {
    lang: language,
    theme: "tones",
    grammarState: states.get(`${documentId} ${index - 1}`),
    tokenizeMaxLineLength: LONGEST_LINE,
    // The first line also pays for compiling the grammar.
    tokenizeTimeLimit: 5000,
  });
  states.set(`${documentId} ${index}`, grammarState);
  return tokens.map(toRuns);
}

// Colour is a nicety: whatever fails here, the text stays as it is.
addEventListener("message", ({ data }: MessageEvent<HighlightJob>) => {
  void highlight(data)
    .catch(() => [])
    .then((runs) => postMessage(runs));
});
