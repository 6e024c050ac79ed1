import { apiMember } from "./support/api-member";
import { withObject } from "./support/damage";
import {
  ageFileOf,
  asFiles,
  createEncrypted,
  type EncryptedPaste,
  filesIn,
  newSecret,
  proving,
} from "./support/encrypted";
import { newTeam } from "./support/teams";
import { expect, test } from "./support/test";

type Member = Awaited<ReturnType<typeof apiMember>>;

const patch = ({ visitor, auth }: Member, { key }: EncryptedPaste, fields: object, headers = {}) =>
  visitor.send("PATCH", `/api/v1/pastes/${key}`, { ...auth, ...headers }, JSON.stringify(fields));

const newText = (text: string, secret: string) => ({
  files: asFiles(ageFileOf({ "note.txt": text }, secret)),
});

async function textOf({ visitor, auth }: Member, paste: EncryptedPaste): Promise<string> {
  return String(filesIn((await visitor.raw(paste, auth)).bytes, paste.secret)["note.txt"]);
}

test("new text needs an age file and the proof of the key, and settings need neither", async ({
  site,
}) => {
  const owner = await apiMember(site);
  const paste = await createEncrypted(owner.visitor, owner, { "note.txt": "first" });
  const [proof, second] = [proving(paste.secret), newText("second", paste.secret)];

  for (const headers of [{}, proving(newSecret()), { "x-key-proof": "" }])
    expect(await patch(owner, paste, second, headers)).toBeProblem(403);
  expect(await patch(owner, paste, { content: "plain" })).toBeProblem(403);
  for (const [fields, words] of [
    [{ content: "plain" }, "one binary age file"],
    [{ files: [{ content: "plain" }] }, "one binary age file"],
    [{ files: [...second.files, ...second.files] }, "one binary age file"],
    [{ files: [] }, "one binary age file"],
    [{ title: "Plain" }, "keeps its title"],
    [{ ...second, language: "python" }, "keeps its title"],
    [{ charset: "shift_jis" }, "keeps its charsets"],
    [{ visibility: "public" }, "cannot be public"],
  ] as const) {
    const reply = await patch(owner, paste, fields, proof);
    expect(reply).toBeProblem(400);
    expect(reply.json.detail).toContain(words);
  }

  const settings = { password: "open sesame", max_views: 3, ttl_seconds: 600, title: null };
  expect((await patch(owner, paste, settings)).json).toMatchObject({
    revision: 2,
    edited_at: null,
    encrypted: true,
  });
  expect(await textOf(owner, paste)).toBe("first");

  for (const _time of ["first", "again"]) {
    const reply = await patch(owner, paste, { ...second, base_revision: 2 }, proof);
    expect(reply.json).toMatchObject({ revision: 3, edited_at: expect.any(String), views_left: 3 });
  }
  const late = { ...newText("third", paste.secret), base_revision: 2 };
  expect(await patch(owner, paste, late, proof)).toBeProblem(409);
  expect(await textOf(owner, paste)).toBe("second");

  const plain = await owner.create();
  expect(await patch(owner, { ...paste, ...plain }, second, proof)).toBeProblem(400);
  expect(await owner.visitor.raw(plain)).toServe("some text");
});

test("a teammate can give new text only with the key", async ({ site }) => {
  const [owner, mate] = [await apiMember(site), await apiMember(site)];
  const { slug } = await newTeam(site, undefined, [owner, mate]);
  const paste = await createEncrypted(owner.visitor, owner, undefined, { team: slug });
  const other = newSecret();

  expect(await patch(mate, paste, newText("forged", other), proving(other))).toBeProblem(403);
  expect(await patch(mate, paste, { tags: ["ops"] })).toHaveStatus(200);
  expect(
    await patch(mate, paste, newText("mate", paste.secret), proving(paste.secret)),
  ).toHaveStatus(200);

  expect(await textOf(owner, paste)).toBe("mate");
});

test("a damaged paste can be locked and given new text, and only locked once encryption is off", async ({
  startSite,
}) => {
  const site = await startSite();
  const owner = await apiMember(site);
  const paste = await withObject(site.storage, () => createEncrypted(owner.visitor, owner));
  const proof = proving(paste.secret);
  await paste.lose();

  expect(await patch(owner, paste, { password: "open sesame" })).toHaveStatus(200);
  expect(await patch(owner, paste, newText("mended", paste.secret), proof)).toHaveStatus(200);
  expect(await textOf(owner, paste)).toBe("mended");

  await site.stop();
  await site.start({ ENCRYPTION: "off" });
  const refused = await patch(owner, paste, newText("more", paste.secret), proof);
  expect(refused).toBeProblem(403);
  expect(refused.json.detail).toContain("takes no encrypted pastes");
  expect(await patch(owner, paste, { visibility: "private" }, proof)).toHaveStatus(200);
  expect(await textOf(owner, paste)).toBe("mended");
});
