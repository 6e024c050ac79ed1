// `npm run bench -- [SUITE…] [--rounds N] [--seconds N] [--site NAME|URL…] [--logs FOLDER]`. See README.md beside this file.
import { cpus } from "node:os";
import { parseArgs } from "node:util";

const QUICK = {
  http: () => import("./http/suite.js"),
  loads: () => import("./loads/suite.js"),
  viral: () => import("./viral/suite.js"),
  live: () => import("./live/suite.js"),
  browser: () => import("./browser/suite.js"),
  large: () => import("./large/suite.js"),
  encrypted: () => import("./encrypted/suite.js"),
  flood: () => import("./flood/suite.js"),
  siege: () => import("./siege/suite.js"),
  members: () => import("./members/suite.js"),
  company: () => import("./company/suite.js"),
  search: () => import("./search/suite.js"),
  client: () => import("./command/suite.js"),
  scanners: () => import("./scanners/suite.js"),
  secrets: () => import("./secrets/suite.js"),
  texts: () => import("./texts/suite.js"),
};

/** These take many minutes each, or need a folder, and run only when named. */
const SUITES = {
  ...QUICK,
  soak: () => import("./loads/soak.js"),
  failures: () => import("./failures/suite.js"),
  scale: () => import("./scale/suite.js"),
};

function refuse(message) {
  console.error(message);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "5" },
    seconds: { type: "string", default: "3" },
    logs: { type: "string" },
    site: { type: "string", multiple: true },
  },
});
for (const name of ["rounds", "seconds"]) {
  if (!/^[1-9]\d*$/.test(values[name])) refuse(`--${name} takes a whole number above 0.`);
}
const unknown = positionals.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) refuse(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join()}.`);

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores`);
const options = { rounds: Number(values.rounds), seconds: Number(values.seconds) };
for (const name of positionals.length > 0 ? positionals : Object.keys(QUICK)) {
  await (await SUITES[name]()).run({ ...options, sites: values.site, logs: values.logs });
}
