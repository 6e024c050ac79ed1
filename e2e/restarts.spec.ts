import { once } from "node:events";
import { replyTo } from "./support/reply";
import { expect, test } from "./support/test";
import { asShell, uploadedPaste } from "./support/visitor";

test("kill -9 during creates loses no acknowledged paste @services", async ({ startSite }) => {
  const site = await startSite({ RATE_LIMITS: "off" });
  const guest = site.visitor();
  const acknowledged = new Map<string, string>();
  let sent = 0;

  async function createUntilKilled(killAt: number) {
    for (;;) {
      const content = `paste ${sent++}\n`.repeat(500);
      const reply = await guest.tryCreate({ content }).catch(() => undefined);
      if (!reply) return;
      expect(reply).toHaveStatus(201);
      acknowledged.set(reply.json.paste_id, content);
      if (acknowledged.size >= killAt) await site.stop("SIGKILL");
    }
  }

  for (const killAt of [50, 120]) {
    await Promise.all(Array.from({ length: 8 }, () => createUntilKilled(killAt)));
    await site.start();
  }

  expect(acknowledged.size).toBeGreaterThanOrEqual(120);
  for (const [key, content] of acknowledged) expect(await guest.raw({ key })).toServe(content);
});

test("a shutdown finishes the request in flight, then exits cleanly", async ({ startSite }) => {
  const site = await startSite();
  const guest = site.visitor();
  const upload = guest.begin("POST", "/", { ...asShell, expect: "100-continue" });
  const reply = replyTo(upload);
  await once(upload, "continue");
  upload.write("before the signal\n");

  const exited = site.stop("SIGTERM");
  await expect
    .poll(() =>
      guest.get("/readyz").then(
        ({ status }) => status,
        () => "closed",
      ),
    )
    .not.toBe(200);
  upload.end("after it\n");

  const paste = uploadedPaste(await reply);
  expect(await exited).toBe(0);
  await site.start();
  expect(await guest.raw(paste)).toServe("before the signal\nafter it\n");
});
