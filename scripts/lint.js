// Lints the source with type information and everything else without, then checks the format.
import { spawnSync } from "node:child_process";

const SOURCE = [
  "app",
  "cli",
  "components",
  "lib",
  "proxy.ts",
  "instrumentation.ts",
  "next.config.ts",
];
const oxlint = ["oxlint", "-c", "oxlint.config.js", "--no-error-on-unmatched-pattern"];

const checks = [
  [...oxlint, "--type-aware", "--ignore-pattern=*.test.ts", ...SOURCE],
  oxlint,
  ["oxfmt", "--check"],
];

for (const [tool, ...args] of checks) {
  const { status } = spawnSync(`node_modules/.bin/${tool}`, args, { stdio: "inherit" });
  if (status !== 0) process.exit(1);
}
