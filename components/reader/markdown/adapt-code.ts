import type { Element } from "hast";
import { languageId } from "@/lib/text/languages";
import type { Meaning } from "./tree";

const textOf = ({ children }: Element): string =>
  children.map((child) => (child.type === "text" ? child.value : "")).join("");

const classesOf = ({ properties: { className } }: Element): unknown[] =>
  Array.isArray(className) ? className : [];

/** Of `js`, `rust,ignore`, `{r}` or `ts:app.ts`. */
const languageNamed = (code: Element): string =>
  /^language-[{.]*([^,:{}]+)/.exec(String(classesOf(code)[0]))?.[1]?.toLowerCase() ?? "";

function meaningOfBlock(code: string, name: string): Meaning {
  if (name === "math") return { is: "formula", code, isBlock: true };
  if (name === "mermaid") return { is: "diagram", code };
  const language = languageId(name);
  return { is: "code", code, language: language === "text" ? undefined : language };
}

/** A `<pre>` with markup of its own in it is left as it is. */
export function adaptCodeBlock(pre: Element): void {
  const [first] = pre.children;
  const isWrapped =
    pre.children.length === 1 && first?.type === "element" && first.tagName === "code";
  const code = isWrapped ? first : pre;
  if (code.children.some(({ type }) => type === "element")) return;
  pre.data = { meaning: meaningOfBlock(textOf(code).replace(/\n$/, ""), languageNamed(code)) };
  pre.tagName = "div";
  pre.children = [];
}

export function adaptInlineCode(code: Element): void {
  if (languageNamed(code) !== "math") return;
  const isBlock = classesOf(code).includes("math-display");
  // GitHub also takes $`…`$.
  const tex = textOf(code).replace(/^`(.*)`$/s, "$1");
  code.data = { meaning: { is: "formula", code: tex, isBlock } };
  code.tagName = "span";
  code.children = [];
}
