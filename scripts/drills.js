// `npm run drills`: breaks the cluster under load, and checks what Offcut promises.
// With `--short`, only the primary dies. With `--regions`, a second region joins, and is cut off.
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { withCluster } from "./cluster/with-cluster.js";
import { FAULTS } from "./drills/faults.js";

const options = { short: { type: "boolean" }, regions: { type: "boolean" } };
const { short, regions } = parseArgs({ options }).values;
const faults = FAULTS.filter(({ inShortForm }) => inShortForm || !short);

// One member keeps asking for pastes that are gone, as someone guessing keys would.
const settings = { NOT_FOUND_PER_5_MINUTES: "100000" };

await withCluster(settings, async (cluster, interrupted, launch) => {
  // Imported late: on a fresh clone this file loads before the dependencies are installed.
  const { drill } = await import("./drills/drill.js");
  const { drillRegions } = await import("./drills/regions.js");
  const drilling = regions ? drillRegions(cluster, launch) : drill(cluster, faults);
  const verdicts = await Promise.race([drilling, interrupted]);
  if (!verdicts) return false;

  for (const { kept, promise, evidence } of verdicts) {
    console.log(`${kept ? "kept  " : "BROKEN"}  ${promise}: ${evidence}`);
  }
  mkdirSync("test-results", { recursive: true });
  writeFileSync("test-results/drills.json", JSON.stringify(verdicts));
  return verdicts.every(({ kept }) => kept);
});
