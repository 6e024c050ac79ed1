import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { encrypt, newSecret } from "@/lib/encryption/age";
import { proofOf } from "@/lib/encryption/secret";
import { claimPastes } from "@/lib/pastes/claim";
import { createPaste } from "@/lib/pastes/create";
import { revisePaste } from "@/lib/pastes/revise";
import { readSettings } from "@/lib/platform/settings";
import { startPlatform } from "@/lib/platform/start";
import { findOwnPastes } from "@/lib/search/search";
import { scanRevisions } from "./scan-queue";

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const CLAMD_URL = `unix:${DATA_DIR}/clamd`;
const settings = readSettings({ DATA_DIR, CLAMD_URL, ENCRYPTION: "anyone", RATE_LIMITS: "off" });
const { db, objects, close } = await startPlatform(settings, process.cwd());
afterAll(async () => {
  await close();
  rmSync(DATA_DIR, { recursive: true });
});

test("no scanner, index or search opens an encrypted paste, or waits to", async () => {
  const guest = { network: "192.0.2.1" };
  const owner = { ...guest, member: await db.user.create({ data: { email: "a@example.com" } }) };
  const secret = await newSecret();
  const text = async () => ({
    files: [{ content: await encrypt(Buffer.from("text"), secret) }],
    keyProof: proofOf(secret),
  });
  const draft = { ...(await text()), visibility: "unlisted", ttlSeconds: null };
  const own = await createPaste(draft, owner);
  const claimed = await createPaste(draft, guest);
  expect(await claimPastes([claimed], owner.member.id)).toBe(1);
  const edited = await revisePaste(own.key, { ...(await text()), tags: ["staging"] }, owner);
  expect(edited.revision).toBe(2);
  expect(await db.revision.count({ where: { scanDueAt: { not: null } } })).toBe(0);
  expect(await db.searchEntry.count()).toBe(0);

  const reads = vi.spyOn(objects, "get");
  // As a report does.
  await db.revision.updateMany({ data: { scanDueAt: new Date(0) } });
  expect(await scanRevisions(10)).toBe(3);
  expect(await db.revision.count({ where: { scanDueAt: { not: null } } })).toBe(0);
  expect([await db.scanTask.count(), await db.case.count()]).toEqual([0, 0]);

  const { pastes } = await findOwnPastes(owner, { query: "staging", limit: 10 });
  expect(pastes.map(({ key }) => key)).toEqual([own.key]);
  expect(reads).not.toHaveBeenCalled();
});
