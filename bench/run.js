// `npm run bench -- [SUITE…] [--rounds N] [--seconds N]`. See docs/benchmarks.md.
import { cpus } from "node:os";
import { parseArgs } from "node:util";

const SUITES = {
  http: () => import("./http/suite.js"),
  browser: () => import("./browser/suite.js"),
  flood: () => import("./flood/suite.js"),
  members: () => import("./members/suite.js"),
  client: () => import("./command/suite.js"),
  scanners: () => import("./scanners/suite.js"),
};

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "5" }, seconds: { type: "string", default: "3" } },
});
for (const [name, value] of Object.entries(values)) {
  if (!/^[1-9]\d*$/.test(value)) refuse(`--${name} takes a whole number above 0.`);
}
const unknown = positionals.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) refuse(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join()}.`);

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) {
  const suite = await SUITES[name]();
  await suite.run({ rounds: Number(values.rounds), seconds: Number(values.seconds) });
}
