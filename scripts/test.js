// `npm test`: every check that needs no outside service. Arguments go to Playwright, and then
// only the behaviour suite runs.
import { NEEDS } from "./testing/needs.js";
import { ensureInstalled } from "./testing/programs.js";
import { ensureBuilt, run, runBehaviourSuite } from "./testing/run.js";

const args = process.argv.slice(2);
const unitReport = ["--reporter=default", "--reporter=json", "--outputFile=test-results/unit.json"];
// Not `npm run lint` and `typecheck`, which would generate again what the build has made.
const checks = {
  lint: () => run(process.execPath, ["scripts/lint.js"]),
  types: () => run("node_modules/.bin/tsc", []),
  unit: () => run("npm", ["run", "test:unit", "--", ...unitReport]),
  behaviour: () => runBehaviourSuite(args),
};

ensureInstalled(NEEDS.embedded);
await ensureBuilt();

const failed = [];
for (const name of args.length > 0 ? ["behaviour"] : Object.keys(checks)) {
  if (!(await checks[name]())) failed.push(name);
}
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(", ")}`);
  process.exitCode = 1;
}
