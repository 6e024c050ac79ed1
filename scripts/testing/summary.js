// Prints "N passed, N failed" from the runners' reports. The argument is the number of commands
// that failed, so a lint error or a broken build, which no report holds, never reads "0 failed".
import { existsSync, readFileSync } from "node:fs";

function report(name) {
  const path = `test-results/${name}.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

const unit = report("unit");
let passed = unit?.numPassedTests ?? 0;
let failed = unit?.numFailedTests ?? 0;
for (const { stats } of [report("embedded"), report("services")].filter(Boolean)) {
  passed += stats.expected + stats.flaky;
  if (stats.flaky > 0) console.log(`${stats.flaky} passed only at the second try; see above.`);
  failed += stats.unexpected;
}
for (const { kept } of report("drills") ?? []) {
  if (kept) passed += 1;
  else failed += 1;
}

console.log(`${passed} passed, ${Math.max(failed, Number(process.argv[2]))} failed`);
