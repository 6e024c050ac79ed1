// A small paste through the `offcut` command, beside a Node that does nothing.
import { execFileSync } from "node:child_process";
import { median, verdict } from "../figures.js";
import { sampleText } from "../sample-text.js";
import { startOffcut } from "../server.js";

const TARGET_MS = 300;
const RUNS_A_ROUND = 10;

function timed(args, env, input) {
  const start = performance.now();
  const output = execFileSync(process.execPath, args, { env, input, encoding: "utf8" });
  return { ms: performance.now() - start, output };
}

function measure(env, runs) {
  const times = { bare: [], paste: [], get: [] };
  for (let run = 0; run < runs; run++) {
    const pasted = timed(["dist/offcut.js"], env, sampleText(run));
    const got = timed(["dist/offcut.js", "get", pasted.output.trim()], env);
    if (got.output !== sampleText(run)) throw new Error("The paste came back changed.");
    times.paste.push(pasted.ms);
    times.get.push(got.ms);
    times.bare.push(timed(["-e", "0"], env).ms);
  }
  return times;
}

const row = (name, times, target = "") =>
  `| ${name} | ${median(times).toFixed(0)} | ${Math.max(...times).toFixed(0)} | ${target} |`;

export async function run({ rounds }) {
  const site = await startOffcut();
  try {
    const env = { OFFCUT_URL: site.origin, XDG_CONFIG_HOME: site.folder };
    measure(env, 2);
    const { bare, paste, get } = measure(env, rounds * RUNS_A_ROUND);
    console.log("\n| Command | Median, ms | Slowest, ms | Target |\n|---|---|---|---|");
    console.log(row("`node -e 0`", bare));
    console.log(row("`offcut`", paste, `${TARGET_MS}, ${verdict(median(paste) < TARGET_MS)}`));
    console.log(row("`offcut get`", get));
  } finally {
    await site.stop();
  }
}
