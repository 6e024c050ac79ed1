// How often the finder points at the marked cause of a failed build. See bench/README.md.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { printTable, verdict, whole } from "../figures.js";
import { loadProduct } from "../texts/load-product.js";

const SCREEN = { above: 5, below: 24 };
const TARGETS = { first: 0.72, three: 0.88 };
const LARGEST_PASTE = 10 * 1024 * 1024;

/** @typedef {{ project: string, text: string, ranges: number[][] }} LabelledLog */

/** @type {(folder: string) => LabelledLog[]} */
function logsIn(folder) {
  const rows = readFileSync(join(folder, "labels.tsv"), "utf8").trim().split("\n");
  return rows.map((row) => {
    const [name, ranges] = row.split("\t");
    return {
      project: name.replace(/-\d+\.log$/, ""),
      text: readFileSync(join(folder, name), "utf8"),
      ranges: ranges.split(",").map((range) => range.split("-").map(Number)),
    };
  });
}

/** @type {(logs: LabelledLog[]) => Set<string>} */
function projectsSetAside(logs) {
  const projects = [...new Set(logs.map(({ project }) => project))];
  const shuffled = projects.toSorted((a, b) => (hash("sha256", a) < hash("sha256", b) ? -1 : 1));
  return new Set(shuffled.filter((_, index) => index % 3 === 0));
}

/** @type {(logs: LabelledLog[], answersFor: (text: string) => number[], most: number) => number} */
function shareRight(logs, answersFor, most) {
  const right = logs.filter(({ text, ranges }) =>
    answersFor(text)
      .slice(0, most)
      .some((line) =>
        ranges.some(([from, to]) => line - SCREEN.above <= to && line + SCREEN.below >= from),
      ),
  );
  return right.length / logs.length;
}

/** @type {(work: () => unknown) => number} */
function millisecondsOf(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** @param {{ logs?: string }} options */
export async function run({ logs: folder }) {
  if (!folder) throw new Error("Name the folder of labelled logs with --logs.");
  const { findFailures } = await loadProduct();
  const logs = logsIn(folder);
  const aside = projectsSetAside(logs);
  const found = (text) => findFailures(text).map(({ line }) => line);
  const lastScreen = (text) => [text.trimEnd().split("\n").length - SCREEN.below];
  const percent = (share) => `${Math.round(100 * share)}%`;

  const rows = [true, false].map((isAside) => {
    const part = logs.filter(({ project }) => aside.has(project) === isAside);
    const [first, three] = [1, 3].map((most) => shareRight(part, found, most));
    return [
      isAside ? "Set aside" : "Tuned on",
      part.length,
      percent(shareRight(part, lastScreen, 1)),
      `${percent(first)}, ${verdict(first >= TARGETS.first)}`,
      `${percent(three)}, ${verdict(three >= TARGETS.three)}`,
    ];
  });
  printTable(["Projects", "Logs", "The last screen", "First answer", "One of three"], rows);

  const large = logs
    .map(({ text }) => text)
    .join("")
    .slice(0, LARGEST_PASTE);
  const [ms, tenthMs] = [large, large.slice(0, large.length / 10)].map((text) =>
    millisecondsOf(() => findFailures(text)),
  );
  console.log(
    `\n10 MB: ${whole(ms)} ms, ${(ms / tenthMs).toFixed(1)} times as long as 1 MB (target 1,000 ms, ${verdict(ms < 1000)})`,
  );
}
