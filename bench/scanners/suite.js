// What the built-in scanners hide and miss, and how their time grows. See bench/README.md.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { median, verdict } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { DUMPS } from "./dumps.js";
import { HOSTILE } from "./hostile.js";
import { inventor } from "./invent.js";
import { LATER_DUMPS } from "./later-dumps.js";
import { LOGIN_LISTS } from "./login-lists.js";
import { LOOKALIKES } from "./lookalikes.js";
import { ORDINARY_LISTS } from "./ordinary-lists.js";
import { realFiles } from "./real-files.js";

const SEEDS = 40;
const MB = 1024 * 1024;

const numbered = (name) => Array.from({ length: 1000 }, (_, n) => name(n));
const BLOCKLIST = {
  version: "1",
  words: numbered((n) => `buy cheap thing${n}`),
  domains: numbered((n) => `blocked${n}.invented`),
  hashes: numbered((n) => String(n).padStart(64, "0")),
};

async function scan(worker, content, blocklist) {
  const files = [{ name: null, bytes: Buffer.from(content), charset: "utf-8" }];
  const start = performance.now();
  worker.postMessage({ name: "scan", paste: { title: null, files }, blocklist });
  const [{ findings }] = await once(worker, "message");
  const finding = findings.find((each) => each.verdict === "hide") ?? findings[0];
  return { outcome: finding?.verdict ?? "pass", finding, ms: performance.now() - start };
}

const emptyTally = () => ({ all: 0, hide: 0, review: 0, pass: 0 });
const rowOf = (name, { all, hide, review }) => `| ${name} | ${all} | ${hide} | ${review} |`;
const heading = (name) => `\n| ${name} | Texts | Hidden | To review |\n|---|---|---|---|`;

function count(outcome, ...tallies) {
  for (const tally of tallies) {
    tally.all++;
    tally[outcome]++;
  }
}

async function scanRealFiles(worker) {
  const total = emptyTally();
  const byFolder = {};
  for (const { folder, path, bytes } of realFiles()) {
    const { outcome, finding } = await scan(worker, bytes);
    count(outcome, total, (byFolder[folder] ??= emptyTally()));
    if (finding) console.log(`${outcome}: ${path} (${finding.evidence})`);
  }
  console.log(heading("Real files"));
  for (const [folder, tally] of Object.entries(byFolder)) console.log(rowOf(folder, tally));
  console.log(rowOf("All", total));
  console.log(`\nNone hidden, of 5,000 or more: ${verdict(total.hide === 0 && total.all >= 5000)}`);
}

/** Prints a row for each shape that did not always come out as `expected`. */
async function scanShapes(worker, title, shapes, expected) {
  const total = emptyTally();
  console.log(heading(title));
  for (const [name, shape] of Object.entries(shapes)) {
    const tally = emptyTally();
    for (let seed = 0; seed < SEEDS; seed++) {
      count((await scan(worker, shape(inventor(`${name} ${seed}`)))).outcome, total, tally);
    }
    if (tally[expected] < SEEDS) console.log(rowOf(name, tally));
  }
  console.log(rowOf(`All ${Object.keys(shapes).length} shapes`, total));
  return total.hide / total.all;
}

async function timeScans(worker) {
  const times = [];
  for (let seed = 0; seed < 500; seed++) times.push((await scan(worker, sampleText(seed))).ms);
  console.log(`\nA log of 10 KB: median ${median(times).toFixed(2)} ms`);

  console.log(
    "\n| Hostile text | 1 MB, ms | 10 MB, ms | Ratio | Under 20 |\n|---|---|---|---|---|",
  );
  for (const [name, piece] of Object.entries(HOSTILE)) {
    const time = async (size) => (await scan(worker, Buffer.alloc(size, piece))).ms;
    const small = median([await time(MB), await time(MB), await time(MB)]);
    const large = await time(10 * MB);
    const figures = [small.toFixed(0), large.toFixed(0), (large / small).toFixed(1)];
    console.log(`| ${name} | ${figures.join(" | ")} | ${verdict(large / small < 20)} |`);
  }
}

export async function run() {
  const worker = new Worker(new URL("../../lib/generated/scan-worker.js", import.meta.url));
  try {
    const ordinary = { Lookalikes: LOOKALIKES, "Ordinary lists": ORDINARY_LISTS };
    for (const [title, shapes] of Object.entries(ordinary)) {
      const share = await scanShapes(worker, title, shapes, "pass");
      console.log(`\nNone hidden: ${verdict(share === 0)}`);
    }
    const dumps = { Dumps: DUMPS, "Later dumps": LATER_DUMPS, "Lists of logins": LOGIN_LISTS };
    for (const [title, shapes] of Object.entries(dumps)) {
      const share = await scanShapes(worker, title, shapes, "hide");
      console.log(`\n${(100 * share).toFixed(1)}% hidden, target 95%: ${verdict(share >= 0.95)}`);
    }
    await scanRealFiles(worker);
    await scan(worker, "From here on, with a blocklist", BLOCKLIST);
    await timeScans(worker);
  } finally {
    await worker.terminate();
  }
}
