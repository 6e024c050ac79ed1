// npm runs this when it packs, when it installs from git, and after an install in the checkout.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;
const isGlobal = env.npm_config_global === "true";

/**
 * In `npm install -g git+…`, npm's own preparing install inherits -g, and so replaces the folder
 * that the package is about to be unpacked into with a link to this temporary clone. Put the folder
 * back. Nothing else was in it: npm unpacks a package that has `bundleDependencies` before its
 * dependencies, which is the only reason that package.json names one.
 */
function undoLinkToClone() {
  const folder = join(env.npm_config_global_prefix, "lib/node_modules", env.npm_package_name);
  const isLink = lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(folder) !== process.cwd()) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

const isPreparingGitClone = env._PACOTE_NO_PREPARE_ !== undefined;
if (isGlobal && isPreparingGitClone) undoLinkToClone();

// An install in the checkout needs no build: `npm start`, `npm test` or `npm run build` makes one.
const isInstallInCheckout =
  ["ci", "install"].includes(env.npm_command) && !isGlobal && env.INIT_CWD === process.cwd();
if (!isInstallInCheckout) await import("./ensure-built.js");
