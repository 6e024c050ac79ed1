import { createHash, randomUUID } from "node:crypto";
import { becomes } from "./support/abuse";
import { adminApi, adminCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { backUp, keyOfSite, restore } from "./support/backup";
import { liveCalls } from "./support/live";
import { sessionOf } from "./support/members";
import { animatedGif, asciiGif, asFile, jpeg, pngOf, webp } from "./support/picture-samples";
import { newTeam } from "./support/teams";
import { expect, test } from "./support/test";
import { asShell, uploadedPaste } from "./support/visitor";

const shot = pngOf(640, 360, "\nERROR: a needle in a picture\n");
const log = { name: "ci.log", content: "step one\nERROR: the build failed\n" };
const report = { files: [asFile("shot.png", shot), log] };

test("each format is known by its content, and comes out byte for byte", async ({
  site,
  guest,
}) => {
  const { visitor, auth } = await apiMember(site, "paid");
  const formats = { png: pngOf(12, 8), jpeg, webp, gif: animatedGif };
  for (const [format, bytes] of Object.entries(formats)) {
    const claim = { ...auth, "content-type": "text/html; charset=latin1" };
    const paste = uploadedPaste(await visitor.send("PUT", "/page.html", claim, bytes));
    const type = `image/${format}`;

    const raw = await guest.raw(paste);
    expect(raw).toServe(bytes);
    expect(raw.headers).toMatchObject({
      "content-type": type,
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox/),
    });
    // A cache could hand either to another site's page, which the server itself refuses.
    for (const { headers } of [raw, await guest.get(`/raw/${paste.key}?offset=0`)])
      expect(headers["cross-origin-resource-policy"]).toBe("same-origin");
    expect((await guest.raw(paste, { range: "bytes=2-9" })).bytes).toEqual(bytes.subarray(2, 10));
    expect((await guest.details(paste)).json.files).toMatchObject([
      { language: null, size: bytes.length, image: { type, width: 12, height: 8 } },
    ]);
  }

  const unnamed = uploadedPaste(await visitor.send("POST", "/", auth, jpeg));
  expect((await guest.get(`/dl/${unnamed.key}`)).headers["content-disposition"]).toContain(".jpg");
  expect(await guest.get(`/${unnamed.key}`, asShell)).toServe(jpeg);
  expect((await guest.reveal(unnamed)).json.files).toMatchObject([
    { content: "", content_base64: jpeg.toString("base64") },
  ]);

  for (const text of ["GIF89a adds animation\n", '<svg xmlns="http://www.w3.org/2000/svg"/>']) {
    const paste = uploadedPaste(await visitor.send("PUT", "/a.gif", auth, text));
    expect((await guest.raw(paste)).headers["content-type"]).toBe("text/plain; charset=utf-8");
  }
  const tryFile = (bytes: Buffer) => visitor.tryCreate({ files: [asFile("a.png", bytes)] }, auth);
  expect(await tryFile(pngOf(9000, 9000))).toBeProblem(413, /a.png is 9000 × 9000 pixels/);
  expect(await tryFile(shot.subarray(0, 30))).toBeProblem(415, /damaged or cut short/);
});

test("a guest or a free member gets no picture in by any way, and is told why", async ({
  site,
  guest,
}) => {
  const free = await apiMember(site);
  expect(await free.visitor.tryCreate(report, free.auth)).toBeProblem(415, /shot.png.*paid plan/);
  expect(await free.edit(await free.create(), report)).toBeProblem(415, /paid plan/);

  const why = /Guests can paste only text/;
  const mostlyText = pngOf(1, 1, "words ".repeat(2000));
  expect(await guest.tryCreate(report)).toBeProblem(415, why);
  expect(await guest.tryUpload(mostlyText, "?charset=latin1")).toBeErrorLine(415, why);
  expect(await guest.tryUpload(asciiGif(1), "?charset=utf-8")).toBeErrorLine(415, why);
  expect(await guest.tryCreate({ content: asciiGif(1).toString() })).toBeProblem(415, why);
  expect((await guest.send("POST", "/documents", {}, shot)).json.message).toMatch(why);

  const paid = await apiMember(site, "paid");
  const live = { live: true, files: [asFile("shot.png", shot)] };
  expect(await paid.visitor.tryCreate(live, paid.auth)).toBeProblem(415, /live paste/);
  const writer = liveCalls(guest, await guest.create({ live: true }));
  expect(await writer.append(0, mostlyText)).toBeProblem(415, /image/);
});

test("a picture that is appended in pieces stays text, also after an edit", async ({ site }) => {
  const free = await apiMember(site);
  const paste = await free.create({ live: true });
  const writer = liveCalls(free.visitor, paste);
  await writer.append(0, asciiGif(1).subarray(0, 2));
  await writer.append(2, asciiGif(1).subarray(2));
  await writer.finish();

  const edited = await free.edit(paste, { files: [asFile("a.gif", asciiGif(1))] });
  expect(edited.json.files).toMatchObject([{ name: "a.gif", image: null }]);
});

test("whoever may attach no picture can still edit the text beside one", async ({ site }) => {
  const [author, mate] = [await apiMember(site, "paid"), await apiMember(site)];
  const { slug } = await newTeam(site, undefined, [author, mate]);
  const overTheirLimit = asFile("shot.png", pngOf(4, 4, "x".repeat(600_000)));
  const small = asFile("small.webp", webp);
  const inTeam = { visibility: "team", team: slug };
  const paste = await author.create({ ...inTeam, files: [small, log] });

  const files = [
    { ...small, name: "renamed.webp" },
    { ...log, content: "no secret" },
  ];
  expect((await mate.edit(paste, { files })).json.files).toMatchObject([
    { name: "renamed.webp", image: { type: "image/webp" } },
    { size: 9, image: null },
  ]);
  expect(await mate.edit(paste, { files: [...files, asFile("b.jpg", jpeg)] })).toBeProblem(415);

  const large = await author.create({ ...inTeam, files: [overTheirLimit, log] });
  expect(await mate.edit(large, { files: [overTheirLimit, files[1]] })).toHaveStatus(200);
  expect(await mate.edit(large, { files: [overTheirLimit, overTheirLimit] })).toBeProblem(413);
});

test("what reads text passes over a picture", async ({ site, guest }) => {
  const member = await apiMember(site, "paid");
  const { key } = await member.create(report);

  expect(await guest.get(`/${key}`, asShell)).toServe(
    `==> shot.png <==\nImage (PNG, 640 × 360): ${site.url}/raw/${key}/shot.png\n\n==> ci.log <==\n${log.content}\n`,
  );
  expect((await guest.get(`/documents/${key}`)).json.data).not.toContain("IHDR");
  expect(await guest.get(`/${key}?grep=error`, asShell)).toServe(
    "==> ci.log <==\n2:ERROR: the build failed\n",
  );
  expect(await guest.get(`/raw/${key}?tail=5`, asShell)).toBeErrorLine(400, /shot.png is an image/);
  expect((await guest.get(`/api/v1/pastes/${key}/failures`)).json.items).toMatchObject([
    { file: 1, line: 2 },
  ]);

  expect(await member.keys("?q=needle")).toEqual([]);
  expect(await member.keys("?q=shot.png")).toEqual([key]);
  expect((await member.list("?q=failed")).json.items).toMatchObject([
    { first_line: "step one", match: { file: 1, line: 2 } },
  ]);
});

test("a public paste with a picture is not listed, also when an edit adds it @services", async ({
  site,
  guest,
}) => {
  const member = await apiMember(site, "paid");
  const create = (fields: object) => member.create({ ...fields, visibility: "public" });
  const listed = async () =>
    (await guest.get("/recent")).text + (await guest.get("/recent/feed")).text;
  const [pictured, edited] = [await create(report), await create({ files: [log] })];
  await expect.poll(listed).toContain(edited.key);

  expect(await member.edit(edited, report)).toHaveStatus(200);
  const outputs = [{ data: { "image/png": shot.toString("base64") } }];
  const plotted = JSON.stringify({ cells: [{ cell_type: "code", outputs }] });
  const notebooks = [
    await create({ content: plotted }),
    await create({ content: plotted.replace("image/", "im\\u0061ge/") }),
  ];
  const later = await create({ content: plotted.replace("image/png", "text/plain") });
  await expect.poll(listed).toContain(later.key);
  for (const { key } of notebooks) expect(await listed()).not.toContain(key);

  for (const { key } of [pictured, edited]) {
    expect(await listed()).not.toContain(key);
    for (const path of [`/${key}`, `/raw/${key}`])
      expect((await guest.get(path)).headers["x-robots-tag"]).toBe("noindex");
  }

  const json = { ...member.auth, "content-type": "application/json" };
  const target = JSON.stringify({ url: `${site.url}/${pictured.key}` });
  expect(await member.visitor.send("POST", "/api/v1/links", json, target)).toHaveStatus(201);
});

test("the blocklist knows a picture by its hash, and not by words in its bytes", async ({
  site,
}) => {
  const member = await apiMember(site, "paid");
  const word = `w${randomUUID().slice(0, 8)}`;
  const [harmless, blocked] = [pngOf(2, 2, ` ${word} `), pngOf(2, 2, randomUUID())];
  const hash = createHash("sha256").update(blocked).digest("hex");
  for (const [kind, value] of Object.entries({ word, hash }))
    expect((await adminApi(site)("POST", "/blocklist", { kind, value })).status).toBeLessThan(300);

  const spared = await member.create({ files: [asFile("a.png", harmless)] });
  await becomes(site, await member.create({ files: [log, asFile("b.png", blocked)] }), 451);
  await expect
    .poll(async () => (await member.visitor.details(spared, member.auth)).json.secrets)
    .toEqual([]);
  expect(await site.visitor().raw(spared)).toServe(harmless);
});

test("IMAGES says who may attach, and pictures outlast a backup and the setting @services", async ({
  startSite,
  newStorage,
}) => {
  const site = await startSite({ IMAGES: "members" });
  const member = await apiMember(site);
  const paste = await member.create({ files: [asFile(undefined, shot)] });
  expect(await site.visitor().tryCreate(report)).toBeProblem(415, /Sign in/);
  const session = await sessionOf(member.visitor, member);
  const exported = await member.visitor.get("/api/v1/account/export", session);
  expect(exported.bytes.includes("/1/paste.png") && exported.bytes.includes(shot)).toBe(true);
  expect(await adminCommand(site.storage)(["check"])).toMatchObject({ status: 0 });

  const [archive, storage] = [await backUp(site.storage), await newStorage()];
  const key = { SECRET_KEY: await keyOfSite(site.storage) };
  await restore(storage, archive, key);
  const restored = await startSite({ ...key, IMAGES: "off" }, storage);

  const raw = await restored.visitor().raw(paste);
  expect(raw).toServe(shot);
  expect(raw.headers["content-type"]).toBe("image/png");
  const admin = await apiMember(restored, "admin");
  expect(await admin.visitor.tryCreate(report, admin.auth)).toBeProblem(415, /only text/);
});
