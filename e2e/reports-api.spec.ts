import { createHmac } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { becomes, caseOf, report } from "./support/abuse";
import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { clockAt } from "./support/clock.js";
import { listenOnLoopback } from "./support/loopback";
import { CRON_SECRET, expect, test } from "./support/test";
import { bearer } from "./support/visitor";

test("three networks hide a paste until a person looks, and cannot hide it again", async ({
  site,
  guest,
}) => {
  const paste = await guest.create();
  const reportFrom = async (...addresses) => {
    for (const address of addresses)
      expect(await report(site.visitor(address), paste)).toHaveStatus(202);
  };
  await reportFrom("2001:db8:aa:1::1", "2001:db8:aa:2::1", "2001:db8:aa:3::1", undefined);
  expect(await guest.raw(paste)).toHaveStatus(200);
  await reportFrom("2001:db8:ab::1");
  expect(await guest.raw(paste)).toHaveStatus(451);
  expect(await caseOf(site, paste)).toMatchObject({ hidden_by: "reports", report_count: 3 });

  await adminApi(site)("POST", `/pastes/${paste.key}/restore`);
  await reportFrom(undefined, undefined, undefined, undefined);
  expect(await guest.raw(paste)).toHaveStatus(200);
  expect(await caseOf(site, paste)).toMatchObject({ report_count: 4 });
});

test("a report has the paste scanned again, against today's blocklist", async ({ site, guest }) => {
  const word = `banned${Date.now()}`;
  const paste = await guest.create({ content: `a ${word} here`, visibility: "public" });
  await expect.poll(async () => (await guest.get("/recent")).text).toContain(paste.key);
  await adminApi(site)("POST", "/blocklist", { kind: "word", value: word });
  await report(guest, paste);
  await becomes(site, paste, 451);
});

test("reports are checked and limited, burn nothing, and tell nothing of a private paste", async ({
  site,
  guest,
}) => {
  const paste = await guest.create({ content: "once", burn_after_reading: true });
  const secret = await (await apiMember(site)).create({ content: "x", visibility: "private" });
  expect(await report(guest, secret)).toBeProblem(404);
  expect(await report(guest, paste, { reason: "dull" })).toBeProblem(400, /reason/);
  expect(
    await guest.send(
      "POST",
      `/api/v1/pastes/${paste.key}/reports`,
      { "sec-fetch-site": "cross-site" },
      '{"reason":"spam"}',
    ),
  ).toBeProblem(403);

  const statuses = [];
  for (let n = 0; n < 12; n++)
    statuses.push((await report(guest, paste, { reason: "other", details: "a\0b" })).status);
  expect([statuses[9], statuses[11]]).toEqual([202, 429]);
  expect((await guest.reveal(paste)).json.files[0].content).toBe("once");
});

test("the webhook is signed, and is retried after a failure and a restart @services", async ({
  startSite,
}) => {
  const calls = [];
  const receiver = createServer(async (request, response) => {
    calls.push({ headers: request.headers, body: await text(request) });
    response.writeHead(calls.length === 1 ? 500 : 204).end();
  });
  const port = await listenOnLoopback(receiver.unref());
  const site = await startSite({
    REPORT_WEBHOOK_URL: `http://me:hunter2@127.0.0.1:${port}/hunter2`,
    REPORT_WEBHOOK_SECRET: "shared",
    GUEST_MAX_TTL_SECONDS: "3600",
    CRON_SECRET,
  });
  const guest = site.visitor();
  const { json } = await guest.tryCreate({ content: "x", title: "<!channel>", ttl_seconds: null });
  expect((Date.parse(json.expires_at) - Date.now()) / 3_600_000).toBeCloseTo(1, 1);
  await report(guest, { key: json.paste_id }, { reason: "malware", details: "@everyone" });

  await expect.poll(() => site.log).toContain("REPORT_WEBHOOK_URL answered 500");
  await site.stop();
  await site.start(clockAt(Date.now() + 15_000));
  expect(await guest.get("/api/cron/notify", bearer(CRON_SECRET))).toHaveStatus(200);

  await expect.poll(() => calls.length).toBe(2);
  const [first, { headers, body }] = calls;
  const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
  expect(headers["webhook-signature"]).toBe(
    `v1,${createHmac("sha256", "shared").update(signed).digest("base64")}`,
  );
  expect(headers["webhook-id"]).toBe(first.headers["webhook-id"]);
  expect(JSON.parse(body)).toEqual({
    event: "report.received",
    paste_id: json.paste_id,
    text: "A paste was reported: malware.",
    content: "A paste was reported: malware.",
  });
  expect(site.log).not.toContain("hunter2");
  receiver.close();
});
