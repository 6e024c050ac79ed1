import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { openFrontDoor } from "./front-door";
import { command, type Settings } from "./site";
import { test as base } from "./test";

/** The files that examples may name. */
export const SAMPLES = {
  "notes.md": "# Notes\n\nGrüße, 世界\nthe end\n",
  "a.py": "print('a')\n",
  "b.py": "print('b')\n",
  "build.log": "compiling\nerror: no such file\n",
};

/** `faults` names a failed command, and every answer of the site's that was not a 2xx. */
type Outcome = { stdout: string; stderr: string; faults: string[] };

type Terminal = {
  /** The site's address, for whatever runs here. */
  url: string;
  /** The working folder, which is also HOME. */
  folder: string;
  /** Runs a script in bash, which stops at the first failure, even one inside a pipeline. */
  run(script: string, variables?: Settings): Promise<Outcome>;
};

async function furnish(folder: string): Promise<void> {
  for (const [name, content] of Object.entries(SAMPLES))
    await writeFile(join(folder, name), content);
  await mkdir(join(folder, "bin"));
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${command}" "$@"\n`;
  await writeFile(join(folder, "bin/offcut"), launcher, { mode: 0o755 });
}

export const test = base.extend<{ terminal: Terminal }>({
  terminal: async ({ site }, provide) => {
    const door = await openFrontDoor(site);
    const { url } = door;
    const folder = await mkdtemp(join(tmpdir(), "offcut-terminal-"));
    await furnish(folder);
    const env = {
      PATH: [join(folder, "bin"), process.env.PATH].join(delimiter),
      HOME: folder,
      TMPDIR: folder,
      LANG: "C.UTF-8",
      OFFCUT_URL: url,
      // A program with a default host of its own, as pastebinit has, is stopped at the door.
      http_proxy: url,
      https_proxy: url,
    };

    async function run(script: string, variables: Settings = {}): Promise<Outcome> {
      const addresses = script.match(/https?:\/\/[^\s/?'"]+/g) ?? [];
      const foreign = addresses.find((address) => address !== url);
      if (foreign) throw new Error(`Not run, because it names ${foreign}:\n${script}`);

      const bash = spawn("bash", ["-euo", "pipefail", "-c", script], {
        cwd: folder,
        env: { ...env, ...variables },
        stdio: ["ignore", "pipe", "pipe"],
      });
      const [stdout, stderr, [status]] = await Promise.all([
        text(bash.stdout),
        text(bash.stderr),
        once(bash, "close"),
      ]);
      const failed = status === 0 ? [] : [`exit status ${status}`];
      return { stdout, stderr, faults: [...door.takeFaults(), ...failed] };
    }

    await provide({ url, folder, run });
    door.close();
    await rm(folder, { recursive: true });
  },
});
