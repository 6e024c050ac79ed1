import { afterEach, expect, test, vi } from "vitest";
import { createUser } from "@/lib/accounts/users";
import { countVisit, flushVisits } from "@/lib/analytics/counter";
import { newSecret } from "@/lib/encryption/age";
import { encryptPaste } from "@/lib/encryption/encrypted-paste";
import { proofOf } from "@/lib/encryption/secret";
import { problemOf } from "@/lib/http/problems";
import { changeLink, createLink } from "@/lib/links/manage";
import { createPaste } from "@/lib/pastes/create";
import { listRecent } from "@/lib/pastes/recent";
import { revisePaste } from "@/lib/pastes/revise";
import { onNudge } from "@/lib/platform/nudge";
import { platform } from "@/lib/platform/platform";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { forgetAddresses } from "./bans";
import { block } from "./blocklist";
import { listCases } from "./cases";
import { forgetGivenSecrets, WITH_SECRET } from "./given-secret";
import { restore, takeDown } from "./moderation";
import { remindOfWaitingReports, reportPaste } from "./reports";
import { scanRevisions } from "./scan-queue";
import { scanBuiltIn } from "./scanners/built-in";

vi.mock("./scanners/built-in", { spy: true });

const { db } = await startTestPlatform({ REPORT_WEBHOOK_URL: "http://127.0.0.1:9/" });
afterEach(() => vi.useRealTimers());

const guest = { network: "192.0.2.1" };
const paste = (content) =>
  createPaste(
    { files: [{ content }], visibility: "public", ttlSeconds: null, burnAfterReading: false },
    guest,
  );
const listed = async () => (await listRecent(10, { network: "192.0.2.1" })).map(({ key }) => key);
const hoursLater = (hours) =>
  vi.useFakeTimers({ toFake: ["Date"], now: vi.getRealSystemTime() + hours * 3_600_000 });

test("a paste that crashes the scanners goes to review, and the rest are listed", async () => {
  const [poison, ordinary] = [await paste("poison"), await paste("ordinary")];
  expect(await listed()).toEqual([]);
  scanBuiltIn.mockRejectedValueOnce(new Error("The worker died"));
  await scanRevisions(1);
  await scanRevisions(1);

  expect(await listed()).toEqual([ordinary.key]);
  expect((await listCases(10)).cases).toMatchObject([
    { paste: { key: poison.key, hidden: false } },
  ]);
  expect(await scanRevisions(1)).toBe(0);
});

test("a report goes to the head of the queue, and the operator is reminded once, a day later", async () => {
  const [, reported] = [await paste("older"), await paste("reported")];
  await reportPaste(reported.key, { reason: "spam" }, guest);
  await scanRevisions(1);
  expect((await listed())[0]).toBe(reported.key);

  hoursLater(23);
  expect(await remindOfWaitingReports()).toBe(0);
  hoursLater(25);
  expect([await remindOfWaitingReports(), await remindOfWaitingReports()]).toEqual([1, 0]);
  const notices = await db.notice.findMany({ orderBy: { id: "asc" } });
  expect(notices.map(({ content }) => content.event)).toEqual([
    "report.received",
    "report.waiting",
  ]);
});

test("hashes of addresses are erased after 30 days", async () => {
  const kept = async () =>
    (await db.pasteOrigin.count()) +
    (await db.report.count({ where: { reporterHash: { not: null } } }));
  await paste("from somewhere");
  const before = await kept();
  hoursLater(29 * 24);
  await forgetAddresses(100);
  expect(await kept()).toBe(before);
  hoursLater(31 * 24);
  await forgetAddresses(100);
  expect([before > 0, await kept()]).toEqual([true, 0]);
});

const member = await createUser({ email: "owner@example.com" });
const linker = { ...guest, member, origin: "https://paste.example", host: null };
const shorten = (url) => createLink({ target: new URL(url) }, linker);

/** Says how many scans the visit caused. */
async function visit({ key }) {
  countVisit({ key, at: Date.now(), visitor: 1 });
  await flushVisits();
  return scanRevisions(100);
}

test("a link in use is scanned again every ten minutes, and an idle one is not", async () => {
  const [used] = [await shorten("https://used.example/"), await shorten("https://idle.example/")];
  await scanRevisions(100);

  const scans = [];
  for (const minutes of [9, 11, 19, 22]) {
    hoursLater(minutes / 60);
    scans.push(await visit(used));
  }
  expect(scans).toEqual([0, 1, 0, 1]);
});

test("a cleared link whose target is blocked later goes back to the queue, once", async () => {
  const link = await shorten("https://turns.example/");
  const queued = async () =>
    (await listCases(10)).cases.find(({ paste }) => paste.key === link.key);
  await restore(link.key, "admin");
  await scanRevisions(100);
  await block({ kind: "domain", value: "turns.example" }, "admin");

  expect(await visit(link)).toBe(1);
  expect(await queued()).toMatchObject({ hiddenBy: null, findings: [{ scanner: "blocklist" }] });

  await restore(link.key, "admin");
  hoursLater(1);
  expect([await visit(link), await queued()]).toEqual([1, undefined]);
  await changeLink(link.code, { ttlSeconds: 86_400 }, linker);
  expect([await scanRevisions(100), await queued()]).toEqual([1, undefined]);
  hoursLater(2);
  expect([await visit(link), await queued()]).toEqual([1, undefined]);
});

test("a create and an edit each ask for a scan, even an edit that only locks", async () => {
  const asked = vi.fn();
  onNudge("scan", asked);
  const draft = { files: [{ content: "a leak" }], visibility: "unlisted", ttlSeconds: null };
  const { key } = await createPaste({ ...draft, burnAfterReading: false }, linker);
  expect(asked).toHaveBeenCalledTimes(1);

  await revisePaste(key, { visibility: "private" }, linker);
  expect(asked).toHaveBeenCalledTimes(2);
});

test("a link that loses an edit, or meets a full disk, is not called a paste", async () => {
  const { code } = await shorten("https://contested.example/");
  const edits = await Promise.all(
    [60, 120].map((ttlSeconds) => changeLink(code, { ttlSeconds }, linker)),
  );
  vi.spyOn(platform(), "hasRoomFor").mockReturnValueOnce(false);
  const refusals = [...edits, await shorten("https://full.example/")].filter(
    (each) => each.refused,
  );

  expect(refusals.map(({ refused }) => refused)).toEqual(["conflict", "disk_full"]);
  for (const refusal of refusals) expect(problemOf(refusal).detail).not.toContain("paste");
});

test("a given key is sealed, waits for a moderator, and outlasts the decision by 30 days", async () => {
  const secret = await newSecret();
  const content = await encryptPaste({ files: [{ bytes: Buffer.from("text") }] }, secret);
  const options = { visibility: "unlisted", ttlSeconds: null, keyProof: proofOf(secret) };
  const { key } = await createPaste(
    { ...options, files: [{ content }], burnAfterReading: false },
    linker,
  );
  await reportPaste(key, { reason: "spam", encryption_key: secret }, { network: "198.51.100.7" });
  const kept = () => db.report.findMany({ where: { pasteKey: key, ...WITH_SECRET } });
  expect(Buffer.from((await kept())[0].sealedSecret).includes(secret)).toBe(false);

  hoursLater(31 * 24);
  expect(await forgetGivenSecrets(10)).toBe(0);
  vi.useRealTimers();
  await takeDown(key, "admin@example.com");
  hoursLater(29 * 24);
  expect(await forgetGivenSecrets(10)).toBe(0);
  hoursLater(31 * 24);
  expect(await forgetGivenSecrets(10)).toBe(1);
  expect(await kept()).toEqual([]);
});
