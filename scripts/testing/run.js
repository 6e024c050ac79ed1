import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs a command on this terminal, and tells whether it succeeded. */
export async function run(program, args, env = {}) {
  const child = spawn(program, args, { stdio: "inherit", env: { ...process.env, ...env } });
  const [status] = await once(child, "exit");
  return status === 0;
}

export async function ensureBuilt() {
  if (!(await run(process.execPath, ["scripts/ensure-built.js"]))) process.exit(1);
}

export function runBehaviourSuite(args, env) {
  return run(process.execPath, ["node_modules/@playwright/test/cli.js", "test", ...args], env);
}
