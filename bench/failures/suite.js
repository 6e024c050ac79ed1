// How often the finder points at the marked cause of a failed build. See bench/README.md.
import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { printTable, verdict, whole } from "../figures.js";
import { loadProduct } from "../texts/load-product.js";

const SCREEN = { above: 5, below: 24 };
const MARKED_LINE = { above: 0, below: 0 };
const TARGETS = { first: 0.72, three: 0.88, passing: 0.2 };
const LARGEST_PASTE = 10 * 1024 * 1024;

/** @typedef {{ project: string, text: string, ranges: number[][] }} LabelledLog */

/** @type {(path: string) => string[]} */
const linesOf = (path) => readFileSync(path, "utf8").trim().split("\n");

/** @type {(folder: string, name: string, ranges?: number[][]) => LabelledLog} */
const logAt = (folder, name, ranges = []) => ({
  project: name.replace(/-\d+\.log$/, ""),
  text: readFileSync(join(folder, name), "utf8"),
  ranges,
});

/** @type {(folder: string) => LabelledLog[]} */
function logsIn(folder) {
  return linesOf(join(folder, "labels.tsv")).map((row) => {
    const [name, ranges] = row.split("\t");
    return logAt(
      folder,
      name,
      ranges.split(",").map((range) => range.split("-").map(Number)),
    );
  });
}

/** @type {(folder: string) => LabelledLog[]} */
const passingLogsIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).map((name) => logAt(folder, name)) : [];

/** @type {(folder: string, logs: LabelledLog[]) => Set<string>} */
function projectsSetAside(folder, logs) {
  const list = join(folder, "set-aside.txt");
  if (existsSync(list)) return new Set(linesOf(list));
  const projects = [...new Set(logs.map(({ project }) => project))];
  const shuffled = projects.toSorted((a, b) => (hash("sha256", a) < hash("sha256", b) ? -1 : 1));
  return new Set(shuffled.filter((_, index) => index % 3 === 0));
}

/** @type {(logs: LabelledLog[], answersFor: (text: string) => number[], most: number, seen?: typeof SCREEN) => number} */
function shareRight(logs, answersFor, most, { above, below } = SCREEN) {
  const right = logs.filter(({ text, ranges }) =>
    answersFor(text)
      .slice(0, most)
      .some((line) => ranges.some(([from, to]) => line - above <= to && line + below >= from)),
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
  const aside = projectsSetAside(folder, logs);
  const passing = passingLogsIn(join(folder, "passing"));
  const found = (text) => findFailures(text).map(({ line }) => line);
  const lastScreen = (text) => [text.trimEnd().split("\n").length - SCREEN.below];
  const percent = (share) => `${Math.round(100 * share)}%`;

  const rows = [true, false].map((isAside) => {
    const isInPart = ({ project }) => aside.has(project) === isAside;
    const [part, passed] = [logs, passing].map((all) => all.filter(isInPart));
    const blamed = passed.filter(({ text }) => found(text).length > 0).length;
    const [first, three] = [1, 3].map((most) => shareRight(part, found, most));
    return [
      isAside ? "Set aside" : "Tuned on",
      part.length,
      percent(shareRight(part, lastScreen, 1)),
      `${percent(first)}, ${verdict(first >= TARGETS.first)}`,
      `${percent(three)}, ${verdict(three >= TARGETS.three)}`,
      percent(shareRight(part, found, 1, MARKED_LINE)),
      passed.length > 0
        ? `${blamed} of ${passed.length}, ${verdict(blamed <= TARGETS.passing * passed.length)}`
        : "",
    ];
  });
  printTable(
    [
      "Projects",
      "Logs",
      "The last screen",
      "First answer",
      "One of three",
      "On a marked line",
      "Passed, but given a failure",
    ],
    rows,
  );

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
