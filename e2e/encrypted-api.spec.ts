import { randomBytes, randomUUID } from "node:crypto";
import { unzipSync } from "fflate";
import { becomes, caseOf, report } from "./support/abuse";
import { adminApi, adminCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { backUp, restore } from "./support/backup";
import {
  ageFileOf,
  asFiles,
  createEncrypted,
  filesIn,
  newSecret,
  proving,
} from "./support/encrypted";
import { scopedToken, signIn } from "./support/members";
import { myPastes } from "./support/my-pastes";
import { newTeam } from "./support/teams";
import { expect, test } from "./support/test";
import { asShell, bearer, uploadedPaste, withPassword } from "./support/visitor";

const secret = newSecret();
const proof = proving(secret);
const FILES = { "note.txt": "the launch code" };
const ageFile = ageFileOf(FILES, secret);
const files = asFiles(ageFile);
const form = { "content-type": "application/x-www-form-urlencoded" };

test("an uploaded age file comes back as a download, and what needs its text says how to read it", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const headers = { ...asShell, ...owner.auth, ...proof, "idempotency-key": randomUUID() };
  const upload = (more = {}) => guest.send("PUT", "/paste.age", { ...headers, ...more }, ageFile);
  const paste = uploadedPaste(await upload());
  const { key } = paste;
  expect(uploadedPaste(await upload())).toEqual(paste);
  expect(await upload(proving("another key"))).toHaveStatus(422);

  for (const path of [`/raw/${key}`, `/raw/${key}?charset=koi8-r`, `/dl/${key}`]) {
    const reply = await guest.get(path, { "accept-encoding": "gzip" });
    expect(reply).toServe(ageFile);
    expect(reply.headers).toMatchObject({
      "content-type": "application/octet-stream",
      "content-disposition": `attachment; filename=${key}.age`,
      "x-robots-tag": "noindex",
    });
  }
  expect((await guest.raw(paste, { range: "bytes=0-2" })).text).toBe("age");
  expect((await guest.reveal(paste)).json.files).toMatchObject([{ content: "", ...files[0] }]);

  const queries = ["/note.txt", "?tail=1", "?errors", "?offset=0", "?offset=99999"];
  for (const path of [
    `/${key}`,
    `/raw.php?i=${key}`,
    ...queries.map((end) => `/raw/${key}${end}`),
  ]) {
    const { status, text } = await guest.get(path, asShell);
    expect([status, text], path).toEqual([409, expect.stringContaining("offcut get")]);
  }
});

test("whoever means to encrypt never gets a paste that the site can read", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const send = (path: string, body: string | Buffer, headers = {}) =>
    guest.send("POST", path, { ...asShell, ...owner.auth, ...headers }, body);
  const pastebin = `api_dev_key=x&api_option=paste&api_user_key=${owner.token}&api_paste_code=plain`;
  const content = "plain";
  const ways = {
    "offcut --encrypt": [
      send("/?encrypt=1", content),
      send("/documents?encrypted=true", content),
      send("/api/v1/pastes?encrypt=1", JSON.stringify({ content })),
      guest.tryCreate({ content, encrypted: true }, owner.auth),
      guest.tryCreate({ files: [{ content, encrypt: true }] }, owner.auth),
      send("/api/api_post.php", `${pastebin}&api_paste_encrypt=1`, form),
    ],
    "must be one binary age file": [
      send("/", content, proof),
      send("/", `age-encryption.org/v1\n-> X25519 ${content}`, proof),
      send("/documents", content, proof),
      send("/api/api_post.php", pastebin, { ...form, ...proof }),
      guest.tryCreate({ files: [...files, { content }] }, { ...owner.auth, ...proof }),
    ],
    "That is an age file": [send("/", ageFile), send("/?charset=latin1", ageFile)],
    "64 hexadecimal digits": [send("/", ageFile, { "x-key-proof": "abc" })],
    "cannot be public": [send("/?visibility=public", ageFile, proof)],
    "live paste cannot be encrypted": [send("/?live=1", content, proof)],
    "keeps its title": [send("/?title=Staging", ageFile, proof)],
  };
  for (const [cause, replies] of Object.entries(ways)) {
    for (const { status, text } of await Promise.all(replies))
      expect([status, text]).toEqual([400, expect.stringContaining(cause)]);
  }
  expect(await owner.keys()).toEqual([]);

  const example = await owner.create({ content: "age-encryption.org/v1\n-> X25519 …" });
  expect(await owner.edit(example, { encrypted: true })).toBeProblem(400, /offcut --encrypt/);
  const live = await owner.create({ live: true });
  expect(await send(`/api/v1/pastes/${live.key}/append?offset=0`, content, proof)).toHaveStatus(
    400,
  );
  expect(await guest.raw(live)).toServe("");
});

test("by default only members encrypt, within their token's scope", async ({ site, guest }) => {
  const member = await apiMember(site);
  const withToken = async (scope: "create" | "read") =>
    guest.tryCreate({ files }, { ...proof, ...bearer(await scopedToken(site, member, scope)) });

  expect(await guest.tryCreate({ files }, proof)).toBeProblem(403, /Only members can encrypt/);
  expect(await withToken("create")).toHaveStatus(201);
  expect((await withToken("read")).json.code).toBe("out_of_scope");
  expect((await guest.get("/about")).text).toMatch(/Members(<!-- -->)? can choose Encrypt/);
});

test("where guests may encrypt, their limits and bans apply; turning it off loses no paste", async ({
  startSite,
}) => {
  const site = await startSite({
    ENCRYPTION: "anyone",
    GUEST_MAX_BYTES: "2000",
    GUEST_PASTES_PER_DAY: "2",
  });
  const [guest, spammer] = [site.visitor(), site.visitor()];
  const large = asFiles(ageFileOf({ "noise.bin": randomBytes(2000) }, secret));
  const foreign = { ...proof, origin: "https://elsewhere.example" };
  expect(await guest.tryCreate({ files: large }, proof)).toHaveStatus(413);
  expect(await guest.tryCreate({ files }, foreign)).toHaveStatus(403);
  const preflight = await guest.send("OPTIONS", "/api/v1/pastes", {
    ...foreign,
    "access-control-request-method": "POST",
  });
  expect(preflight.headers["access-control-allow-headers"]).toContain("X-Key-Proof");
  const paste = await createEncrypted(guest, undefined);
  await guest.create();
  expect(await guest.tryCreate({ files }, proof)).toHaveStatus(429);

  const spam = await createEncrypted(spammer, undefined);
  const banned = await adminApi(site)("POST", `/pastes/${spam.key}/ban-address`);
  expect(banned.json).toEqual({ removed: 1 });
  expect((await spammer.tryCreate({ files }, proof)).json.code).toBe("banned");

  await site.stop();
  await site.start({ ENCRYPTION: "off" });
  const reader = site.visitor();
  const { auth } = await apiMember(site);
  expect(await reader.tryCreate({ files }, { ...auth, ...proof })).toBeProblem(403, /takes no/);
  expect(await reader.raw(paste)).toHaveStatus(200);
  expect((await reader.get("/about")).text).not.toContain("can choose Encrypt");
  expect((await reader.get("/", asShell)).text).not.toContain("--encrypt");
});

test("only a reader with the password and the key uses a reading, of 50 at once too @services", async ({
  site,
  guest,
}) => {
  const owner = await apiMember(site);
  const paste = await createEncrypted(guest, owner, FILES, { max_views: 3 });
  const locked = await createEncrypted(guest, owner, FILES, { max_views: 1, password: "pw" });
  const right = proving(paste.secret);
  const preview = { "user-agent": "Slackbot-LinkExpanding 1.0", accept: "*/*" };

  const looks = [
    [await guest.send("HEAD", `/raw/${paste.key}`, { ...asShell, ...right }), 428],
    [await guest.raw(paste, { ...preview, ...right }), 428],
    [await guest.raw(paste, { ...asShell, range: "bytes=0-9" }), 428],
    [await guest.get(`/raw/${paste.key}/note.txt`, { ...asShell, ...right }), 409],
    [await guest.get(`/${paste.key}`, { ...asShell, ...right }), 409],
    [await guest.reveal(paste, proving(paste.secret.slice(0, -1))), 403],
    [await guest.reveal(locked, proving(locked.secret)), 401],
    [await guest.reveal(locked, withPassword("pw")), 428],
  ] as const;
  expect(looks.map(([reply]) => reply.status)).toEqual(looks.map(([, status]) => status));
  expect((await guest.details(paste)).json.views_left).toBe(3);
  const both = { ...withPassword("pw"), ...proving(locked.secret) };
  expect(await guest.reveal(locked, both)).toHaveStatus(200);

  const race = (headers: Record<string, string>) =>
    Promise.all(
      Array.from({ length: 25 }, (_, n) =>
        n % 2
          ? site.visitor().reveal(paste, headers)
          : site.visitor().raw(paste, { ...asShell, ...headers }),
      ),
    );
  const [strangers, holders] = await Promise.all([race(proof), race(right)]);
  expect(strangers.filter(({ status }) => status !== 403 && status !== 410)).toEqual([]);
  const statuses = holders.map(({ status }) => status).toSorted((a, b) => a - b);
  expect(statuses).toEqual([200, 200, 200, ...Array(22).fill(410)]);
});

test("it is tagged, moved, reported, exported and hidden as any paste is, but never made public @services", async ({
  site,
  guest,
}) => {
  const [owner, teammate] = [await apiMember(site), await apiMember(site)];
  const team = await newTeam(site, `team-${randomUUID()}`.slice(0, 20), [owner, teammate]);
  await owner.create({ content: "an ordinary paste" });
  const paste = await createEncrypted(guest, owner, FILES, { tags: ["staging"] });

  expect(await owner.edit(paste, { visibility: "public" })).toBeProblem(400, /cannot be public/);
  expect(await owner.edit(paste, { team: team.slug })).toHaveStatus(200);
  expect((await teammate.list(`?team=${team.slug}&q=staging`)).json.items).toMatchObject([
    { paste_id: paste.key, encrypted: true, first_line: null, match: null },
  ]);
  expect(await owner.edit(paste, { visibility: "unlisted" })).toHaveStatus(200);
  expect(await owner.keys("?protection=encrypted")).toEqual([paste.key]);
  expect(await owner.keys("?q=age-encryption")).toEqual([]);
  expect((await guest.details(paste, owner.auth)).json.secrets).toBeNull();

  const zip = unzipSync((await guest.get("/api/v1/account/export", owner.auth)).bytes);
  const [{ encrypted, revisions }, plain] = JSON.parse(Buffer.from(zip["index.json"]).toString());
  const [{ path }] = revisions[0].files;
  expect([encrypted, plain.encrypted, path]).toEqual([
    true,
    false,
    expect.stringMatching(/\.age$/),
  ]);
  expect(String(filesIn(Buffer.from(zip[path]), paste.secret)["note.txt"])).toBe(FILES["note.txt"]);

  expect(await report(guest, paste)).toHaveStatus(202);
  expect((await caseOf(site, paste)).reports).toHaveLength(1);
  expect(await adminApi(site)("POST", `/pastes/${paste.key}/takedown`)).toHaveStatus(204);
  await becomes(site, paste, 451);
  expect(await guest.delete(paste)).toHaveStatus(204);
  await becomes(site, paste, 404);
});

test("it outlasts a new secret key and a restore, and still asks for its key", async ({
  startSite,
  newStorage,
}) => {
  test.slow();
  const first = await startSite({ ENCRYPTION: "anyone" });
  const paste = await createEncrypted(first.visitor(), undefined, FILES, { max_views: 1 });
  const key = { SECRET_KEY: randomBytes(32).toString("hex") };
  const admin = adminCommand(first.storage);
  expect(await admin(["check"])).toMatchObject({ status: 0 });
  expect(await admin(["change-key"], `${key.SECRET_KEY}\n`)).toMatchObject({ status: 0 });
  await first.stop();

  const storage = await newStorage();
  await restore(storage, await backUp(first.storage, key), key, ["--move"]);
  const reader = (await startSite(key, storage)).visitor();
  expect(await reader.raw(paste, asShell)).toBeErrorLine(428, /X-Key-Proof/);
  const { bytes } = await reader.raw(paste, { ...asShell, ...proving(paste.secret) });
  expect(String(filesIn(bytes, paste.secret)["note.txt"])).toBe(FILES["note.txt"]);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("My pastes marks it, and its search box never sends the key", async ({
      site,
      guest,
      page,
    }) => {
      const owner = await apiMember(site);
      await owner.create();
      const paste = await createEncrypted(guest, owner);
      const mine = myPastes(page);
      const requested: string[] = [];
      page.on("request", (request) => requested.push(request.url()));
      await signIn(page, owner);
      await (javaScriptEnabled ? mine.open() : page.goto("/mine"));
      await expect(mine.rows.first()).toContainText(`Paste ${paste.key}Encrypted`);
      await expect(mine.rows.first()).toContainText("Link lacks key");

      await mine.search(site.url + paste.path);

      await expect(page).toHaveURL(javaScriptEnabled ? `/mine?q=${paste.key}` : "/mine");
      await expect(mine.rows).toHaveCount(javaScriptEnabled ? 1 : 2);
      await expect(mine.box).toHaveValue(site.url + paste.path);
      expect(requested.join()).not.toContain(paste.secret.slice(0, 8));
    });
  });
}
