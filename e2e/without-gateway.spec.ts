import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { credentialList } from "./support/abuse";
import { newAddress } from "./support/address";
import { editor } from "./support/editor-page";
import { linker, TARGET } from "./support/linker";
import { reader } from "./support/pages";
import { ADMIN_TOKEN } from "./support/site";
import { CRON_SECRET, expect, test } from "./support/test";
import { asShell, bearer, Visitor } from "./support/visitor";

test("under plain `next start` with an outside cron, every rule still holds", async ({
  newStorage,
  page,
}) => {
  const storage = await newStorage();
  const env = {
    ...storage.settings,
    ADMIN_TOKEN,
    CRON_SECRET,
    CLIENT_IP_HEADER: "x-forwarded-for",
    GUEST_PASTES_PER_DAY: "3",
    NEXT_TELEMETRY_DISABLED: "1",
  };
  const server = spawn(
    process.execPath,
    ["node_modules/next/dist/bin/next", "start", "-H", "127.0.0.1", "-p", "0"],
    { env },
  );
  try {
    const url = await new Promise<string>((resolve, reject) => {
      createInterface(server.stdout).on("line", (line) =>
        /http:\/\/127\S+/.exec(line)?.forEach(resolve),
      );
      server.once("exit", () => reject(new Error("next start exited")));
    });
    const guest = new Visitor({ url }, newAddress());

    const form = editor(page);
    await form.open(url);
    await form.text.fill("once only");
    await form.burn.check();
    const burning = await form.submit();
    expect(await guest.send("HEAD", `/raw/${burning.key}`, asShell)).toHaveStatus(428);
    await page.goto(`${url}/${burning.key}`);
    await reader(page).reveal.click();
    expect(await reader(page).texts()).toEqual(["once only"]);
    expect((await page.goto(`${url}/${burning.key}`)).status()).toBe(410);

    const upload = await guest.upload("a+b&c=1%\r\n");
    expect(await guest.get(`/${upload.key}`, asShell)).toServe("a+b&c=1%\r\n");
    expect((await guest.get(`/${upload.key}`)).headers["cache-control"]).toContain("s-maxage=45");
    expect(await guest.tryUpload("x".repeat(524_289))).toBeErrorLine(413);

    const owner = await linker({ visitor: () => new Visitor({ url }, newAddress()) });
    expect((await guest.get(`/s/${await owner.shorten()}`)).headers.location).toBe(TARGET);

    const abusive = await guest.create({ content: credentialList() });
    expect(await guest.raw(abusive)).toHaveStatus(200);
    expect(await guest.get("/api/cron/scan", bearer(CRON_SECRET))).toHaveStatus(200);
    expect(await guest.raw(abusive)).toHaveStatus(451);

    await guest.create();
    expect(await guest.tryUpload("one too many")).toBeErrorLine(429);
  } finally {
    server.kill("SIGKILL");
  }
});
