// What the check for secrets finds, and how often ordinary files set it off. See bench/README.md.
import { inventor } from "../scanners/invent.js";
import { realFiles } from "../scanners/real-files.js";
import { loadProduct } from "../texts/load-product.js";
import { awsId, EXAMPLES, VALUES } from "./examples.js";
import { printLogs, printStreamed } from "./stream.js";

/** @typedef {typeof import("../texts/product").findSecrets} FindSecrets */

const SEEDS = 40;

/** @type {(findSecrets: FindSecrets, example: [string, string]) => number} */
function timesFoundWhole(findSecrets, [kind, template]) {
  let times = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const invent = inventor(`${template} ${seed}`);
    const value = VALUES[kind](invent);
    const [before, after] = template.replace("¶", awsId(invent)).split("§");
    const found = findSecrets(before + value + after);
    const covers = ({ start, end }) =>
      start <= before.length && end >= before.length + value.length;
    if (found.some(covers)) times++;
  }
  return times;
}

/** @type {(findSecrets: FindSecrets, title: string, examples: [string, string][]) => void} */
function printFound(findSecrets, title, examples) {
  console.log(`\n| ${title} | Found whole |\n|---|---|`);
  let total = 0;
  for (const example of examples) {
    const times = timesFoundWhole(findSecrets, example);
    if (times < SEEDS) console.log(`| ${JSON.stringify(example)} | ${times} of ${SEEDS} |`);
    total += times;
  }
  const percent = (100 * total) / SEEDS / examples.length;
  console.log(`| All ${examples.length} | ${percent.toFixed(1)}% |`);
}

/** @type {(findSecrets: FindSecrets) => void} */
function printAlarms(findSecrets) {
  let [files, alarms] = [0, 0];
  for (const { path, bytes } of realFiles()) {
    const [first] = findSecrets(bytes.toString());
    files++;
    if (!first) continue;
    alarms++;
    console.log(`${path}:${first.line} ${first.kind}`);
  }
  console.log(`\nA warning for ${alarms} of ${files} real files`);
}

/** @type {(options: { logs?: string }) => Promise<void>} */
export async function run({ logs }) {
  const product = await loadProduct();
  const { findSecrets } = product;
  const tunedOn = EXAMPLES.filter((_, index) => index % 3 !== 2);
  const setAside = EXAMPLES.filter((example) => !tunedOn.includes(example));
  printFound(findSecrets, "Examples tuned on", tunedOn);
  printFound(findSecrets, "Examples set aside", setAside);
  printStreamed(product, "Examples tuned on", tunedOn);
  printStreamed(product, "Examples set aside", setAside);
  if (logs) printLogs(product, logs);
  printAlarms(findSecrets);
}
