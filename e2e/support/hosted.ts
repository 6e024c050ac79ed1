import { spawn } from "node:child_process";
import { cp, readdir, readFile, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { newAddress } from "./address";
import { ADMIN_TOKEN, type Settings } from "./site";
import { CRON_SECRET } from "./test";
import { Visitor } from "./visitor";

const NEXT = "node_modules/next";

/** The app in `folder` under plain `next start`, with no gateway. */
export async function startHosted(folder: string, settings: Settings) {
  const env = {
    ADMIN_TOKEN,
    CRON_SECRET,
    CLIENT_IP_HEADER: "x-forwarded-for",
    NEXT_TELEMETRY_DISABLED: "1",
    ...settings,
  };
  const args = [`${NEXT}/dist/bin/next`, "start", "-H", "127.0.0.1", "-p", "0"];
  const server = spawn(process.execPath, args, { cwd: folder, env });
  let errors = "";
  server.stderr.on("data", (chunk) => (errors += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(server.stdout).on("line", (line) =>
      /http:\/\/127\S+/.exec(line)?.forEach(resolve),
    );
    server.once("close", () => reject(new Error(`next start exited:\n${errors}`)));
  });
  return {
    url,
    errors: () => errors,
    visitor: () => new Visitor({ url }, newAddress()),
    [Symbol.dispose]: () => void server.kill("SIGKILL"),
  };
}

/** For each page, route and hook of the build, the files that Next says it needs. */
export async function readTraces(): Promise<Map<string, string[]>> {
  const traces = new Map<string, string[]>();
  for (const name of await readdir(".next/server", { recursive: true })) {
    if (!name.endsWith(".nft.json")) continue;
    const trace = join(".next/server", name);
    const { files } = JSON.parse(await readFile(trace, "utf8"));
    traces.set(
      trace.replace(".nft.json", ""),
      files.map((file: string) => join(dirname(trace), file)),
    );
  }
  return traces;
}

/** Copies what a serverless host deploys: the build, the public folder, and the traced files. */
export async function deployTracedFiles(folder: string): Promise<void> {
  const traced = new Set([...(await readTraces()).values()].flat());
  const isOutsideNext = (path: string) =>
    ![".next/", `${NEXT}/`].some((one) => path.startsWith(one));
  for (const path of [".next", "public", "next.config.mjs", ...[...traced].filter(isOutsideNext)]) {
    await cp(path, join(folder, path), {
      recursive: true,
      filter: (source) => source !== ".next/cache",
    });
  }
  // A host brings its own router. Here that is Next's, which is not traced.
  await symlink(join(process.cwd(), NEXT), join(folder, NEXT));
}
