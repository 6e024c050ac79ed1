// During a rolling upgrade, a 0.1.0 server edits pastes of kinds that it does not know.
import { expect, test } from "vitest";
import { encrypt, newSecret } from "@/lib/encryption/age";
import { proofOf } from "@/lib/encryption/secret";
import { startTestPlatform } from "@/scripts/testing/test-platform.js";
import { createPaste } from "./create";
import { finishPaste } from "./live/finish";
import { findPasteRow } from "./rows";

const { db } = await startTestPlatform({ SIGN_UP: "off" });
const member = await db.user.create({ data: { email: "a@example.com" } });
const owner = { network: "192.0.2.1", member };

const create = (draft) =>
  createPaste(
    { files: [{ content: "text" }], visibility: "unlisted", ttlSeconds: null, ...draft },
    owner,
  );

/** The first statement of each edit by 0.1.0. */
const editAsBefore = ({ key }, changes = {}) =>
  db.paste.update({ where: { key }, data: { ...changes, revision: { increment: 1 } } });

test("0.1.0 can edit a live paste only once it has ended", async () => {
  const paste = await create({ live: {} });
  await expect(editAsBefore(paste)).rejects.toThrow("Paste_live_check");

  await finishPaste(await findPasteRow(paste.key), { exitCode: 0 }, owner);

  expect(await editAsBefore(paste)).toMatchObject({ revision: 2 });
});

test("0.1.0 can make an encrypted paste private, but neither public nor titled", async () => {
  const secret = await newSecret();
  const files = [{ content: await encrypt(Buffer.from("text"), secret) }];
  const paste = await create({ files, keyProof: proofOf(secret) });

  for (const changes of [{ visibility: "public" }, { title: "In the clear" }])
    await expect(editAsBefore(paste, changes)).rejects.toThrow("Paste_encrypted_check");
  expect(await editAsBefore(paste, { visibility: "private" })).toMatchObject({ revision: 2 });
});

test("0.1.0 cannot open a paste for members to everyone", async () => {
  const paste = await create({ visibility: "members" });

  await expect(editAsBefore(paste, { visibility: "unlisted" })).rejects.toThrow(
    "Paste_audience_check",
  );
});
