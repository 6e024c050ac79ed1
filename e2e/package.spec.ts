import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { shiftJis } from "./support/samples";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { Visitor } from "./support/visitor";

const npm = (...args: string[]) => promisify(execFile)("npm", args);

test.skip(onServices, "the package is the same whatever it stores in");

test("the command imports no package that an install leaves out", () => {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const code = readdirSync("dist").map((name) => readFileSync(join("dist", name), "utf8"));
  const imports = code.join("\n").matchAll(/(?:from |import\()"((?:@[\w-]+\/)?[a-z][\w.-]*)[/"]/g);
  const names = new Set([...imports].map(([, name]) => name));

  expect(names).toContain("commander");
  expect([...names].filter((name) => !(name in dependencies))).toEqual([]);
});

test("the packed tarball holds only the product, and serves from any folder", async ({
  address,
  newStorage,
  page,
}) => {
  test.setTimeout(300_000);
  const { folder: prefix } = await newStorage();
  const { folder } = await newStorage();

  // The build that the other tests are using is packed as it stands.
  const packed = await npm("pack", "--ignore-scripts", "--json", "--pack-destination", prefix);
  const [{ filename, files }] = JSON.parse(packed.stdout);
  const unwanted = /^(data|e2e|\.next\/(cache|dev))\/|(^|\/)\.env|\.(map|test\.ts)$/;
  expect(files.filter(({ path }) => unwanted.test(path))).toEqual([]);

  await npm("install", "--global", "--prefer-offline", "--prefix", prefix, join(prefix, filename));
  const server = spawn(join(prefix, "bin/offcut"), ["serve"], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  let log = "";
  server.stdout.on("data", (chunk) => (log += chunk));

  try {
    await expect.poll(() => log, { timeout: 60_000 }).toMatch(/"url":"[^"]+"/);
    const url = /"url":"([^"]+)"/.exec(log)![1];
    const guest = new Visitor({ url }, address);
    const paste = await guest.upload("from the package");
    expect(await guest.raw(paste)).toServe("from the package");
    expect((await guest.details(await guest.upload(shiftJis))).text).toContain("shift_jis");
    expect(await guest.get("/icon.svg")).toHaveStatus(200);
    expect(existsSync(join(folder, "data/secret-key"))).toBe(true);

    const statuses = new Set<number>();
    page.on("response", (response) => statuses.add(response.status()));
    await page.goto(`${url}/${paste.key}`);
    await expect(page.getByText("from the package")).toBeVisible();
    expect([...statuses]).toEqual([200]);
  } finally {
    server.kill();
  }
  expect(await exited).toEqual([0, null]);
});
