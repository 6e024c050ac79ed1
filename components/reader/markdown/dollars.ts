import type { Construct } from "micromark-util-types";
import remarkMath from "remark-math";
import type { Processor } from "unified";

// Left to itself, remark-math takes any two dollars for a formula, and an unclosed `$$` for one that
// runs to the end of the text.

const DOLLAR = "$".charCodeAt(0);

const INLINE = /\$\$|\$`[^`]+`\$|(?<![\dA-Za-z])\$(?!\s)[^$`]+(?<![\s\\])\$(?![\dA-Za-z${])/y;
const FENCED = /\$\$[ \t]*\n(?:[^$]|\$(?!\$))*?^[ \t>]*\$\$[ \t]*$/my;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Whether a `$$` earlier in the paragraph waits for this one. */
const closesFormula = (text: string, offset: number): boolean =>
  text.slice(text.lastIndexOf("\n\n", offset) + 1, offset).split("$$").length % 2 === 0;

const guarded = (construct: Construct, opens: (offset: number) => boolean): Construct => ({
  ...construct,
  tokenize(effects, ok, nok) {
    // Asked at the first character, since only then is the offset that of the dollar.
    return (code) =>
      (opens(this.now().offset) ? construct.tokenize.call(this, effects, ok, nok) : nok)(code);
  },
});

/** Maths between dollars, by rules under which "$5 and $10" and "$HOME/$USER" stay text. */
export function remarkDollars(this: Processor, text: string): void {
  remarkMath.call(this);
  const { flow = {}, text: inline = {} } = this.data("micromarkExtensions")?.at(-1) ?? {};
  flow[DOLLAR] = guarded(
    flow[DOLLAR] as Construct,
    (offset) => matchesAt(FENCED, text, offset) && !closesFormula(text, offset),
  );
  inline[DOLLAR] = guarded(inline[DOLLAR] as Construct, (offset) =>
    matchesAt(INLINE, text, offset),
  );
}
