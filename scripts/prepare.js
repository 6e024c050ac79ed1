// npm runs this when it packs, when it installs from git, and after an install in the checkout.
// The last needs no build: `npm start`, `npm test` or `npm run build` will make one.
const { npm_command: command, npm_config_global: global, INIT_CWD: calledFrom } = process.env;
const isInstallInCheckout =
  ["ci", "install"].includes(command) && global !== "true" && calledFrom === process.cwd();

if (!isInstallInCheckout) await import("./ensure-built.js");
