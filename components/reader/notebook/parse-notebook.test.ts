import fc from "fast-check";
import { expect, test } from "vitest";
import { linesOfCells } from "./cell-lines";
import { parseNotebook } from "./parse-notebook";

const parse = (stored: unknown) => parseNotebook({ text: JSON.stringify(stored), idPrefix: "n" });

test("each cell's lines hold that cell, whatever its text looks like", () => {
  const text = fc.string({ unit: fc.constantFrom('"', "\\", "{", "]", "\n", "cells") });
  const cell = fc.record({
    source: fc.array(text),
    metadata: fc.record({ cells: fc.array(text) }),
  });
  fc.assert(
    fc.property(fc.array(cell), text, (cells, title) => {
      const json = JSON.stringify({ title, metadata: { cells: [{}] }, cells, z: [{}] }, null, 1);
      const lines = json.split("\n");
      const found = linesOfCells(json).map(({ from, to }) =>
        JSON.parse(
          lines
            .slice(from - 1, to)
            .join("")
            .replace(/,$/, ""),
        ),
      );
      expect(found).toEqual(cells);
    }),
    { seed: 1 },
  );
});

test("fields of any type leave a cell standing", async () => {
  const any = fc.jsonValue({ maxDepth: 2 });
  const data = fc.dictionary(fc.constantFrom("image/png", "text/html", "text/plain"), any);
  const output_type = fc.constantFrom("stream", "error", "display_data");
  const output = fc.record({ output_type, text: any, traceback: any, data, metadata: any });
  const cell = fc.record({
    cell_type: fc.constantFrom("code", "markdown", "raw", 3),
    source: any,
    attachments: any,
    outputs: fc.oneof(any, fc.array(output)),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(cell, { maxLength: 3 }), any, async (cells, metadata) => {
      expect(await parse({ cells, metadata })).toHaveProperty("cells.length", cells.length);
    }),
    { seed: 1 },
  );
});

test("a cell that holds only a block of code, a formula or a picture is rendered", async () => {
  const cells = ["```\nx\n```", "$$x$$", "![](a.png)"].map((source) => ({
    cell_type: "markdown",
    source,
  }));
  const rendered = { parts: [{ kind: "document" }] };
  expect(await parse({ cells })).toMatchObject({ cells: [rendered, rendered, rendered] });
});

test("an older format, and too many cells, stay text", async () => {
  expect(await parse({ nbformat: 3, worksheets: [] })).toMatch(/format 4/);
  const cells = Array.from({ length: 20_000 }, () => ({ cell_type: "raw" }));
  expect(await parse({ cells })).toMatch(/too intricate/);
});

test.each([
  ["blocks of code", "markdown", "```\nx\n```\n".repeat(600)],
  ["formulas", "markdown", `$${"x^2+".repeat(400)}1$\n\n`.repeat(3)],
  ["lines", "code", "\n".repeat(150_000)],
])(
  "a few cells with too many %s stay text",
  async (_, cell_type, source) => {
    const cell = { cell_type, source };

    expect(await parse({ cells: [cell] })).toHaveProperty("cells.length", 1);
    expect(await parse({ cells: Array.from({ length: 20 }, () => cell) })).toMatch(/too intricate/);
  },
  30_000,
);

test("a notebook whose lines end in CR has its cells on those lines", () => {
  expect(linesOfCells('{"cells": [\r{},\r{\r}]}')).toEqual([
    { from: 2, to: 2 },
    { from: 3, to: 4 },
  ]);
});
