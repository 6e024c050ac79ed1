// Prints the closing line of `.ci/run` from the runners' reports, and fails if anything did.
// The argument is the number of commands that failed.
import { existsSync, readFileSync } from "node:fs";
import { closingLine, tally } from "./tally.js";

function report(name) {
  const path = `test-results/${name}.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

const names = ["unit", "embedded", "services", "drills"];
const reports = Object.fromEntries(names.map((name) => [name, report(name)]));
const result = tally(reports, Number(process.argv[2]));

for (const name of result.neverRun) {
  console.error(`Skipped on the embedded parts, and not chosen to run on services: ${name}`);
}
console.log(closingLine(result));
process.exitCode = result.failed > 0 ? 1 : 0;
