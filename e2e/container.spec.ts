// No container runs here. The image's files, environment and commands come from the Dockerfile.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, readdir, readFile, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { publicAddress } from "./support/account-pages";
import { SHORT_LIVED } from "./support/site";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { Visitor } from "./support/visitor";

test.skip(onServices, "one container uses the embedded parts");

const dockerfile = await readFile("deploy/docker/Dockerfile", "utf8");
const lastStage = dockerfile.slice(dockerfile.lastIndexOf("FROM "));
const argumentsOf = (start: string): string => new RegExp(`^${start} (.+)`, "m").exec(lastStage)[1];

/** The package's own test shows that the modules left by `npm prune` are enough. */
async function layOut(app: string): Promise<void> {
  await mkdir(app);
  for (const [, line] of lastStage.matchAll(/^COPY --from=build (.+)/gm)) {
    const sources = line.replaceAll("/app/", "").split(" ");
    const target = sources.pop();
    for (const source of sources) {
      const to = join(app, target === "./" ? source : target);
      if (source === "node_modules") await symlink(resolve(source), to);
      else await cp(source, to, { recursive: true, filter: (path) => path !== ".next/cache" });
    }
  }
}

test("the image serves from one volume, and the manual's commands work in it", async ({
  address,
  newStorage,
}) => {
  test.setTimeout(120_000);
  const { folder: root } = await newStorage();
  const app = join(root, "app");
  await layOut(app);
  for (const folder of ["data", "backups"]) await mkdir(join(root, folder));
  const inRoot = (text: string) => text.replaceAll(/(?<=^|[ =])\/(?=data|backups)/g, `${root}/`);
  const filesOfImage = () => readdir(join(app, ".next"), { recursive: true });
  const built = await filesOfImage();

  const pairs = inRoot(argumentsOf("ENV")).split(" ");
  const own = Object.fromEntries(pairs.map((pair) => pair.split("=")));
  expect(own.DATA_DIR).toBe(inRoot(argumentsOf("VOLUME")));
  const env = { ...own, ...(await publicAddress()), HOST: "127.0.0.1" };
  const node = (args: string[]) =>
    promisify(execFile)(process.execPath, [SHORT_LIVED, ...args], { cwd: app, env });
  const checkHealth = () => node(JSON.parse(argumentsOf("  CMD")).slice(1));

  async function whileRunning(check: (log: () => string) => Promise<void>): Promise<void> {
    const args = [SHORT_LIVED, "dist/offcut.js", ...JSON.parse(argumentsOf("CMD"))];
    const server = spawn(process.execPath, args, { cwd: app, env });
    const exited = once(server, "exit");
    let log = "";
    for (const output of [server.stdout, server.stderr])
      output.on("data", (chunk) => (log += chunk));
    try {
      await expect.poll(() => log, { timeout: 60_000 }).toContain("Offcut is running");
      await checkHealth();
      await check(() => log);
    } finally {
      server.kill();
    }
    expect(await exited).toEqual([0, null]);
  }

  const manual = await readFile("docs/deploying.md", "utf8");
  const commandsAfter = (start: RegExp): string[][] =>
    [...manual.matchAll(new RegExp(`^${start.source} ([^#\\n]+)`, "gm"))].map(([, command]) => [
      "dist/offcut.js",
      ...inRoot(command).trim().split(" "),
    ]);
  const guest = new Visitor({ url: env.APP_URL }, address);
  let paste;

  await whileRunning(async (log) => {
    await expect.poll(log).toContain(`${env.APP_URL}/set-password/`);
    paste = await guest.upload("kept in the volume");
    const commands = commandsAfter(/docker exec offcut offcut/);
    expect(commands.map(([, name]) => name)).toEqual(["admin", "backup"]);
    for (const command of commands) await node(command);
  });
  await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
  expect(await filesOfImage()).toEqual(built);

  const SECRET_KEY = await readFile(join(root, "data/secret-key"), "utf8");
  Object.assign(env, { SECRET_KEY: SECRET_KEY.trim(), DATA_DIR: join(root, "new-volume") });
  const [restore] = commandsAfter(/ +--volume .*:ro" offcut/);
  expect(restore).toContain("restore");
  await node(restore);
  await whileRunning(async () => expect(await guest.raw(paste)).toServe("kept in the volume"));
});
