import { LARGEST_BYTES, sourcePart } from "../browser/pastes.js";
import { sampleText } from "../sample-text.js";

/**
 * As many whole parts as fit.
 * @type {(bytes: number, part: (n: number) => string) => string[]}
 */
function partsWithin(bytes, part) {
  const parts = [];
  for (let size = 0; size <= bytes; size += parts.at(-1).length) parts.push(part(parts.length));
  return parts.slice(0, -1);
}

/** @type {(n: number) => string} */
function changedFile(n) {
  const [before, after] = [n, n + 1].map((each) => sourcePart(each).trim().split("\n"));
  const path = `src/price${n}.ts`;
  const head = `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n`;
  const signed = (sign, lines) => lines.map((line) => `${sign}${line}\n`).join("");
  const hunk = (line) => `@@ -${line},6 +${line},6 @@\n${signed("-", before)}${signed("+", after)}`;
  return head + [1, 20, 40, 60].map(hunk).join("");
}

/** @type {(n: number) => string} */
const section = (n) =>
  `## Step ${n}\n\n${"Read the **guide** and run `make`, then wait for it to end. ".repeat(8)}\n\n- One\n- Two\n\n\`\`\`ts\n${sourcePart(n)}\`\`\`\n\n`;

/** @type {(n: number) => string} */
const row = (n) => `${n},customer ${n % 977},${n % 89}.50,${"a note ".repeat(11)}\n`;

/** @type {(n: number) => string} */
const cell = (n) =>
  JSON.stringify({
    cell_type: "code",
    execution_count: n,
    source: `train(${n})`,
    outputs: [{ output_type: "stream", name: "stdout", text: sampleText(n) }],
  });

const ROOM = LARGEST_BYTES - 10_000;

/** Each text, and something that only its view has. */
export const DOCUMENTS = {
  "10 MB patch": { text: partsWithin(ROOM, changedFile).join(""), shows: "div[data-file]" },
  "500 KB of Markdown": { text: partsWithin(500 * 1024, section).join(""), shows: "article" },
  "Table of 100,000 rows": {
    text: `id,name,price,note\n${Array.from({ length: 100_000 }, (_, n) => row(n)).join("")}`,
    shows: "table, [role=table]",
  },
  "10 MB notebook": {
    text: `{"cells": [\n${partsWithin(ROOM, cell).join(",\n")}\n], "nbformat": 4}`,
    shows: "[data-prompt]",
  },
};

/** @type {(bytes: number) => string} */
const logOf = (bytes) => partsWithin(bytes, sampleText).join("");

export const TYPED_IN = {
  "10 KB log": sampleText(0),
  "10 MB log": logOf(ROOM),
  "10 MB in one line": logOf(ROOM).replaceAll("\n", " "),
};
