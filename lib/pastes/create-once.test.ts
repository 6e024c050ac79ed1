import { createHash } from "node:crypto";
import pg from "pg";
import { afterEach, expect, test, vi } from "vitest";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createOnce } from "./create-once";
import { DEFAULTS } from "./options";
import { findReceipt, removeExpiredReceipts, slotOf } from "./receipts";

const platform = await startTestPlatform();
afterEach(() => void vi.useRealTimers());

const draft = {
  files: [{ content: "text" }],
  visibility: "unlisted",
  ttlSeconds: null,
  burnAfterReading: false,
};
const paste = (key) => createOnce(draft, { network: "192.0.2.1" }, key);
const hoursLater = (hours) => vi.setSystemTime(Date.now() + hours * 3_600_000);

async function statementsOf(work) {
  const query = vi.spyOn(pg.Client.prototype, "query");
  await work();
  const sent = query.mock.calls.map(([config]) => config.text ?? config);
  query.mockRestore();
  return sent;
}

test("a receipt shows neither the key, nor the paste, nor its delete token", async () => {
  const created = await paste("the-key-of-the-first-test");

  const [{ id, sealed }] = await platform.db.receipt.findMany();

  for (const secret of ["the-key-of", created.key, created.deleteToken])
    expect(id + Buffer.from(sealed).toString("latin1")).not.toContain(secret);
});

test("a receipt is in the paste's own statement, and a create without a key touches none", async () => {
  expect((await statementsOf(() => paste())).join()).not.toContain('"Receipt"');

  const sent = await statementsOf(() => paste("the-key-of-the-second-test"));

  expect(sent.filter((text) => text.includes("INSERT"))).toEqual([
    expect.stringMatching(/INSERT INTO "Paste".*INSERT INTO "Receipt"/s),
  ]);
});

test("options at their defaults leave a fingerprint as servers without them made it", async () => {
  const [actor, key] = [{ network: "192.0.2.1" }, "the-key-of-an-upgrade"];
  const sha256 = (text) => createHash("sha256").update(text).digest("base64");
  const options = '[["burnAfterReading",false],["ttlSeconds",31536000],["visibility","unlisted"]]';

  await createOnce({ ...DEFAULTS, files: draft.files }, actor, key);

  const { fingerprint } = await findReceipt(slotOf(key, actor));
  expect(fingerprint).toBe(sha256(`[${options},[["content","${sha256("text")}"]]]`));
});

test("a key is free again after a day, whether or not its receipt was pruned", async () => {
  const key = "the-key-of-the-third-test";
  const first = await paste(key);

  hoursLater(23.9);
  expect(await removeExpiredReceipts(10)).toBe(0);
  expect(await paste(key)).toEqual({ ...first, repeated: true });

  hoursLater(0.2);
  expect((await paste(key)).key).not.toBe(first.key);

  hoursLater(24.1);
  await removeExpiredReceipts(10);
  expect(await platform.db.receipt.count()).toBe(0);
});
