// Whether any text takes more time than its size explains. See bench/README.md.
import { median, printTable, verdict } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { AWKWARD } from "./awkward.js";
import { generated } from "./generated.js";
import { loadProduct } from "./load-product.js";
import { waysOf } from "./ways.js";

/** @typedef {import("./awkward.js").Shape} Shape */
/** @typedef {import("./ways.js").Way} Way */

const FREE_PASTE_BYTES = 512 * 1024;
const SEEDS = 50;
/** So many of the slowest texts are timed again, at both sizes. */
const FINALISTS = 3;
/** For four times the text, linear work grows by 4, and quadratic work by 16. */
const MOST_GROWTH = 8;

const LOG = Array.from({ length: 52 }, (_, seed) => sampleText(seed)).join("");
/** @type {Shape} */
const ordinary = (size) => Buffer.alloc(size, LOG);

/**
 * The median of processor time, which other work on the machine hardly changes.
 * @type {(way: Way, bytes: Buffer, rounds: number) => Promise<number>}
 */
async function millisecondsOf(way, bytes, rounds) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const before = process.cpuUsage();
    await way.run(bytes);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return median(times);
}

/** @type {(way: Way, shapes: [string, Shape][], rounds: number) => Promise<string[]>} */
async function figuresOf(way, shapes, rounds) {
  const { size = FREE_PASTE_BYTES } = way;
  const heats = [];
  for (const [name, shape] of shapes)
    heats.push({ name, shape, ms: await millisecondsOf(way, shape(size), 1) });

  const finals = [];
  for (const { name, shape } of heats.toSorted((a, b) => b.ms - a.ms).slice(0, FINALISTS)) {
    const ms = await millisecondsOf(way, shape(size), rounds);
    finals.push({ name, ms, growth: ms / (await millisecondsOf(way, shape(size / 4), rounds)) });
  }
  const [worst] = finals.toSorted((a, b) => b.ms - a.ms);
  const growth = Math.max(...finals.map((final) => final.growth));
  const usual = await millisecondsOf(way, ordinary(size), rounds);
  return [
    `${size / 1024}`,
    usual.toFixed(2),
    worst.name,
    worst.ms.toFixed(1),
    (worst.ms / usual).toFixed(0),
    growth.toFixed(1),
    verdict(growth < MOST_GROWTH),
  ];
}

/** @param {{ rounds: number }} options */
export async function run({ rounds }) {
  const shapes = [
    ...Object.entries(AWKWARD),
    ...Array.from({ length: SEEDS }, (_, seed) => generated(seed)),
  ];
  const rows = [];
  for (const [name, way] of Object.entries(waysOf(await loadProduct())))
    rows.push([name, ...(await figuresOf(way, shapes, rounds))]);
  const head = ["Work", "KB", "A log, ms", "The worst text", "Its ms", "Ratio", "Growth"];
  printTable([...head, `Under ${MOST_GROWTH}`], rows);
}
