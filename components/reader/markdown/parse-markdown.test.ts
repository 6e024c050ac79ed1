import type { Element, Root } from "hast";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";
import { indexOfFile } from "./addresses";
import { parseHtml, parseMarkdown } from "./parse-markdown";

async function parsed(text: string, parse = parseMarkdown) {
  const tree = await parse({ text, idPrefix: "md-" });
  if (typeof tree === "string") throw new Error(tree);
  const elements: Element[] = [];
  visit(tree, "element", (each) => void elements.push(each));
  return {
    elements,
    text: textOf(tree),
    all: (tagName: string) => elements.filter((each) => each.tagName === tagName),
    meanings: elements.flatMap(({ data }) => data?.meaning ?? []),
  };
}

function textOf(node: Root | Element): string {
  let text = "";
  visit(node, "text", ({ value }) => void (text += value));
  return text.trim();
}

test.each([
  "It costs $5 and $10.",
  "From $5-$10, or US$3/US$4.",
  "From 5$ to 10$.",
  "Set $HOME/$USER and ${A}${B}.",
  "$$ is the shell's own number",
  "$$\nnever closed",
])("%j stays text", async (text) => {
  expect(await parsed(text)).toMatchObject({ text, meanings: [] });
});

test.each([
  ["For $5, *get* $x_1 * y_1$.", "x_1 * y_1", false],
  ["$`\\sqrt{2}`$", "\\sqrt{2}", false],
  ["设$x$为", "x", false],
  ["$$x$$", "x", true],
  ["Text\n$$\na\n- b\n$$\nmore", "a\n- b", true],
  ["> $$\n> x\n> $$", "x", true],
  ["$$\\begin{matrix}\na\n\\end{matrix}$$\n\nAfter", "\\begin{matrix}\na\n\\end{matrix}", true],
  ["```math\nx\n```", "x", true],
])("%j has one formula", async (text, code, isBlock) => {
  expect((await parsed(text)).meanings).toMatchObject([
    { is: "formula", code, isBlock, typeset: [{ tagName: "span" }] },
  ]);
});

test("a formula that is wrong or endless has a reason, and the others are typeset", async () => {
  const { meanings } = await parsed(
    String.raw`$\nosuch$ $\def\a{\a\a}\a$ $\newcommand{\half}{\frac12}$ $\half$`,
  );

  expect(meanings.map((each) => "problem" in each && each.problem)).toEqual([
    expect.stringContaining("Undefined control sequence"),
    expect.stringContaining("Too many expansions"),
    false,
    false,
  ]);
});

test("front matter is a table of its values as they were typed", async () => {
  const { all } = await parsed("\uFEFF---\r\nversion: 1.10\r\ntags: [a, no]\r\n---\r\n# Title");

  expect(all("th").map(textOf)).toEqual(["version", "tags"]);
  expect([all("td")[0]!, ...all("li")].map(textOf)).toEqual(["1.10", "a", "no"]);
  expect(all("table")[0]?.properties).toMatchObject({ dataFrom: 1, dataTo: 4 });
});

const multiplying = Array.from(
  { length: 9 },
  (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]`,
);

test.each(["a: [unclosed", "only words", "a: &a [*a]", ["k0: &k0 x", ...multiplying].join("\n")])(
  "front matter that is no list of fields stays code: %#",
  async (code) => {
    const { meanings, text } = await parsed(`---\n${code}\n---\nText`);

    expect(meanings).toEqual([{ is: "code", code, language: "yaml" }]);
    expect(text).toBe("Text");
  },
);

test("HTML keeps no class, data, style or handler, and no id of the page's", async () => {
  const attributes = `id="F1" name="location" class="visually-hidden" style="color:red" data-file data-from="9" data-alert="tip" onclick="x()" accesskey="a" tabindex="1"`;
  const { elements } = await parsed(`<b ${attributes}>x</b><a ${attributes}>y</a>`, parseHtml);

  expect(elements.map(({ properties }) => properties)).toEqual([
    { id: "md-F1", dataAnchor: "F1" },
    { id: "md-F1", dataAnchor: "F1" },
  ]);
});

test("a tag that would swallow the text is shown in Markdown, and a style is dropped from HTML", async () => {
  expect((await parsed("Use <textarea> or <title>.\n\n# Next")).all("h2")).toHaveLength(1);
  expect((await parsed("<style>td {}</style><table><td>1</table>", parseHtml)).text).toBe("1");
});

test("only a marker on a line of its own makes an alert", async () => {
  const quotes = [
    "[!tip]\n> a",
    "[!NOTE]  \n> b",
    "[!WARNING]\n>\n> c",
    "[!NOTE] d",
    "[!NOTE]*e*",
    "[!ODD]",
  ];
  const { elements, all } = await parsed(quotes.map((quote) => `> ${quote}`).join("\n\n"));

  const alerts = elements.filter(({ properties }) => properties.dataAlert);
  expect(alerts.map((each) => `${String(each.properties.dataAlert)} ${textOf(each)}`)).toEqual([
    "tip a",
    "note b",
    "warning c",
  ]);
  expect(all("blockquote")).toHaveLength(3);
});

test("blocks know their lines, down to items and rows, and after HTML", async () => {
  const { elements } = await parsed(
    "<details>\n<summary>s</summary>\n\n- a\n- b\n\n</details>\n\n|h|\n|-|\n|1|\n\n```js\nx\n```\n",
  );

  const lines = elements
    .filter(({ properties }) => properties.dataFrom)
    .map(({ tagName, properties }) => [tagName, properties.dataFrom, properties.dataTo].join(" "));
  expect(lines.join(", ")).toBe(
    "details 1 7, summary 2 2, ul 4 5, li 4 4, li 5 5, table 9 11, tr 9 9, tr 11 11, div 13 15",
  );
});

test.each([
  ["nested quotes", `${">".repeat(200)} x`],
  ["nested HTML", "<div>".repeat(200)],
  ["spanning cells", `<table><tr>${"<td colspan=100 rowspan=0>".repeat(20)}</table>`],
  ["heaped accents", `a${`<b>${"\u0301".repeat(100)}</b>`.repeat(300)}`],
  ["endless changes of direction", "a\u05D0".repeat(15_000)],
  ["endless numbers, turned round", `<p dir="rtl">${"1 ".repeat(15_000)}`],
  ["a long address, used often", `[a]: /${"x".repeat(50_000)}\n\n${"![][a] ".repeat(100)}`],
])("%s are declined", async (_, text) => {
  expect(await parseMarkdown({ text, idPrefix: "" })).toContain("too intricate");
});

test.each([
  ["shot.png", "README.md", 0],
  ["img/shot.png", "README.md", 0],
  ["shot.png", "docs/guide.md", 1],
  ["../shot.png", "docs/guide.md", 0],
  ["/docs/shot.png", "docs/guide.md", 1],
  ["caf\u00E9.png", "", 2],
  ["other.png", "", -1],
  ["", "", -1],
])("%j, in %j, names file %i", (name, from, index) => {
  const files = ["shot.png", "docs/shot.png", "cafe\u0301.png"].map((each) => ({ name: each }));

  expect(indexOfFile(files, name, from)).toBe(index);
});

test.each([
  ["a\rb\r\rc\n\nd\r\n\r\ne", [1, 1, 3, 5]],
  ["a\r\rb\r", [1, 3]],
])("the blocks of %j start on the source's lines %j", async (text, lines) => {
  expect((await parsed(text)).all("p").map(({ properties }) => properties.dataFrom)).toEqual(lines);
});

test("a long log, and a long text in Hebrew, are not declined", async () => {
  const log = `\`\`\`\n${"✔️ ├── passed, as did the others\n".repeat(3000)}\`\`\`\n\n`;
  const prose = `${"שלום עולם ".repeat(50)}\n\n`.repeat(200);

  expect((await parsed(log + prose)).all("p")).toHaveLength(200);
});
