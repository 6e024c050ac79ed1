import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { replyTo } from "./support/reply";
import { GUEST_MAX_BYTES, png } from "./support/samples";
import { objectsAddedBy } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { asShell, uploadedPaste } from "./support/visitor";

const namesTheLimit = /524,?288/;
const tooLarge = "x".repeat(GUEST_MAX_BYTES + 1);
const manyFiles = (count: number, content = "x") =>
  Array.from({ length: count }, (_, n) => ({ name: `${n}.txt`, content }));

test.describe("a refused create names its cause, stores nothing and uses no quota", () => {
  let objectsBefore: string[];

  test.beforeEach(async ({ site }) => {
    objectsBefore = await site.storage.objectNames();
  });

  test.afterEach(async ({ guest, site }) => {
    for (let made = 0; made < 10; made++) await guest.create();
    const objects = await site.storage.objectNames();
    expect(objects.filter((name) => !objectsBefore.includes(name))).toHaveLength(10);
  });

  test("bad fields in JSON", async ({ guest }) => {
    const refusals: [object, RegExp][] = [
      [{}, /content|empty/i],
      [{ content: "" }, /empty/i],
      [{ files: [] }, /files|empty/i],
      [{ content: 42 }, /content/],
      [{ content: "x", files: manyFiles(1) }, /content.*files|files.*content/],
      [{ content: "x", burn: true }, /burn/],
      [{ files: [{ content: "x", nmae: "a" }] }, /nmae/],
      [{ content: "x", visibility: "secret" }, /visibility/],
      [{ content: "x", language: "klingon" }, /language/i],
      [{ content: "x", ttl_seconds: 0 }, /ttl_seconds/],
      [{ content: "x", ttl_seconds: 1e18 }, /ttl_seconds/],
      [{ content: "x", title: "t".repeat(201) }, /title.*200/i],
      [{ files: manyFiles(51) }, /50/],
    ];
    for (const [fields, cause] of refusals)
      expect.soft(await guest.tryCreate(fields)).toBeProblem(400, cause);
  });

  test("bad options from a shell", async ({ guest }) => {
    expect(await guest.tryUpload("")).toBeErrorLine(400, /empty/i);
    expect(await guest.tryUpload("x", "?brun=1")).toBeErrorLine(400, /brun/);
    expect(await guest.tryUpload("x", "?burn=maybe")).toBeErrorLine(400, /burn/);
    expect(await guest.tryUpload("x", "?ttl=soon")).toBeErrorLine(400, /ttl/);
  });

  test("broken JSON or multipart", async ({ guest }) => {
    const json = { "content-type": "application/json" };
    const multipart = { ...asShell, "content-type": "multipart/form-data; boundary=b" };
    const unfinished =
      '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\nhalf';
    const noBoundary = { ...asShell, "content-type": "multipart/form-data" };

    expect(await guest.send("POST", "/api/v1/pastes", json, '{"content":')).toBeProblem(
      400,
      /JSON/,
    );
    expect(await guest.send("POST", "/", multipart, unfinished)).toBeErrorLine(400, /multipart/i);
    expect(await guest.send("POST", "/", noBoundary, "text")).toBeErrorLine(400, /multipart/i);
  });

  test("an image, an archive or a program", async ({ guest, site }) => {
    const program = (await readFile(process.execPath)).subarray(0, 4096);

    expect(await guest.tryUpload(png)).toBeErrorLine(415, /PNG/i);
    expect(await guest.tryUpload(gzipSync("a log"))).toBeErrorLine(415, /gzip/i);
    expect(await guest.tryUpload(program)).toBeErrorLine(415, /program|executable/i);
    expect(await guest.curl(["-F", "file=@-;filename=a.txt", site.url], png)).toBeErrorLine(
      415,
      /PNG/i,
    );
  });

  test("one byte too many, by every way in", async ({ guest, site }) => {
    const halves = manyFiles(2, "é".repeat(GUEST_MAX_BYTES / 4 + 1));

    expect(await guest.tryCreate({ content: tooLarge })).toBeProblem(413, namesTheLimit);
    expect(await guest.tryCreate({ files: halves })).toBeProblem(413, namesTheLimit);
    for (const form of [
      ["--data-binary", "@-"],
      ["-F", "file=@-"],
      ["-F", "sprunge=<-"],
      ["-T", "-"],
    ]) {
      expect(await guest.curl([...form, site.url], tooLarge), form.join(" ")).toBeErrorLine(
        413,
        namesTheLimit,
      );
    }
  });

  test("a huge body, before any of it is sent", async ({ guest }) => {
    for (const path of ["/", "/api/v1/pastes"]) {
      const upload = guest.begin("POST", path, {
        ...asShell,
        "content-type": "application/json",
        "content-length": "1000000000",
      });
      upload.flushHeaders();

      const reply = await replyTo(upload).finally(() => upload.destroy());

      expect(reply).toHaveStatus(413);
      expect(reply.text).toMatch(namesTheLimit);
    }
  });

  test("a stream that passes the limit, before it ends", async ({ guest }) => {
    const upload = guest.begin("POST", "/", asShell);
    upload.write(tooLarge);

    expect(await replyTo(upload).finally(() => upload.destroy())).toBeErrorLine(413, namesTheLimit);
  });

  test("an upload cut off halfway", async ({ guest }) => {
    for (const length of [{ "content-length": "1000" }, { "transfer-encoding": "chunked" }]) {
      const upload = guest.begin("POST", "/", { ...asShell, ...length, expect: "100-continue" });
      const reply = replyTo(upload);
      await once(upload, "continue");

      upload.write("the first half", () => upload.destroy());

      await expect(reply).rejects.toThrow("socket hang up");
    }
  });
});

test("text at the limit passes by every way in, however its encoding swells it", async ({
  guest,
  site,
}) => {
  const text = "é".repeat(GUEST_MAX_BYTES / 2);
  const plain = "x".repeat(GUEST_MAX_BYTES);
  const escaped = `{"content":"${"\\u0078".repeat(GUEST_MAX_BYTES)}"}`;

  const created = await guest.send(
    "POST",
    "/api/v1/pastes",
    { "content-type": "application/json" },
    escaped,
  );

  expect(created).toHaveStatus(201);
  expect(await guest.get(created.json.raw_url)).toServe(plain);
  for (const form of [
    ["--data-binary", "@-"],
    ["-F", "file=@-"],
    ["-F", "f:1=<-"],
    ["-T", "-"],
  ]) {
    expect(
      await guest.raw(uploadedPaste(await guest.curl([...form, site.url], text))),
      form.join(" "),
    ).toServe(text);
  }
});

test("fifty files and a title of 200 characters pass", async ({ guest, site }) => {
  const create = () => guest.create({ files: manyFiles(50), title: "t".repeat(200) });

  expect(await objectsAddedBy(site.storage, create)).toHaveLength(50);
});
