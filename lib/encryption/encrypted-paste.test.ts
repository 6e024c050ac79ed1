import { Encrypter, identityToRecipient } from "age-encryption";
import { downloadZip } from "client-zip";
import { deflateSync, unzipSync, zipSync } from "fflate";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decrypt, encrypt, newSecret } from "./age";
import { TOO_LARGE, TOO_MANY } from "./archive";
import { decryptPaste, encryptPaste } from "./encrypted-paste";
import { secretIn, withSecret } from "./link";
import { faultOf, IDENTITY_PREFIX, WRONG_SECRET } from "./secret";

const secret = await newSecret();
const bytesOf = (text) => new TextEncoder().encode(text);
const roundTrip = async (paste) => decryptPaste(await encryptPaste(paste, secret), secret);
const opened = async (zip) => decryptPaste(await encrypt(zip, secret), secret);
const directoryOf = (zip) => Buffer.from(zip).lastIndexOf("PK\x01\x02");

/** `zip -X -fz made.zip résumé.md` */
const MADE_BY_ZIP =
  "UEsDBC0AAAAAABVdIV4gMDo2//////////8LABQAcsOpc3Vtw6kubWQBABAABgAAAAAAAAAGAAAAAAAAAGhlbGxvClBLAQIeAy0AAAAAABVdIV4gMDo2BgAAAP////8LAAwAAAAAAAEAAACkgQAAAAByw6lzdW3DqS5tZAEACAAGAAAAAAAAAFBLBgYsAAAAAAAAAB4DLQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAABFAAAAAAAAAEMAAAAAAAAAUEsGBwAAAACIAAAAAAAAAAEAAABQSwUGAAAAAAEAAQBFAAAA/////wAA";

test("files come back in order, with their names, bytes and labels", async () => {
  const names = ["z.py", "2", "1", "__proto__", ".offcut.json", "résumé 日本.md"];
  const files = names.map((name) => ({ name, bytes: bytesOf(`\uFEFFin ${name}\r\n`) }));

  const paste = await roundTrip({ title: "Keys", files });

  expect(paste.title).toBe("Keys");
  expect(paste.files).toMatchObject(files);
  expect(paste.files[0].language).toBe("python");
});

test("a lone file keeps having no name, and a chosen language", async () => {
  const paste = await roundTrip({ files: [{ language: "rs", bytes: bytesOf("x") }] });

  expect(paste).toMatchObject({ title: null, files: [{ name: null, language: "rust" }] });
});

test("a title that is too long is refused, not cut", async () => {
  const paste = { title: "x".repeat(256), files: [{ bytes: bytesOf("x") }] };

  expect(await encryptPaste(paste, secret)).toMatch(/at most 255 characters/);
});

test("any text comes back as its bytes", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary", minLength: 1 }), async (text) => {
      const bytes = bytesOf(text);
      const paste = await roundTrip({ files: [{ bytes, charset: "utf-8" }] });
      expect(paste.files[0].bytes).toEqual(bytes);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a charset is detected, as the site would", async () => {
  const bytes = new Uint8Array(
    Buffer.from("Le café est très chaud, à côté de l'église.", "latin1"),
  );

  const { files } = await roundTrip({ files: [{ bytes }] });

  expect(files[0]).toMatchObject({ bytes, charset: "windows-1252" });
});

test("what no paste may hold is not encrypted, but is given to a reader", async () => {
  const bytes = new Uint8Array(zipSync({ a: bytesOf("x") }));

  expect(await encryptPaste({ files: [{ name: "a.zip", bytes }] }, secret)).toMatch(/not text/);
  expect((await opened(zipSync({ "a.zip": bytes }))).files[0].bytes).toEqual(bytes);
});

test.each([undefined, "{", "null", '{"title":7,"files":[null,{"path":"../a.py","charset":"x"}]}'])(
  "a zip made by hand opens, with the labels %s",
  async (labels) => {
    const zip = zipSync({
      "folder/": new Uint8Array(),
      "../a.py": bytesOf("print(1)\n"),
      ...(labels && { ".offcut.json": bytesOf(labels) }),
    });

    expect(await opened(zip)).toMatchObject({
      title: null,
      files: [{ name: "a.py", language: "python", charset: "utf-8" }],
    });
  },
);

test("unpacking stops at the limit, whatever size the zip claims", async () => {
  const zip = zipSync({ a: new Uint8Array(40 * 1024 * 1024) }, { level: 1 });
  expect(await opened(zip)).toBe(TOO_LARGE);

  Buffer.from(zip.buffer).writeUInt32LE(10, directoryOf(zip) + 24);
  expect(await opened(zip)).toMatch(/not a zip/);
});

test("a file that is padded after its end is refused", async () => {
  const padded = Buffer.concat([deflateSync(bytesOf("a")), new Uint8Array(1024 * 1024)]);
  const zip = Buffer.from(zipSync({ a: padded }, { level: 0 }));
  zip.writeUInt16LE(8, 8);
  zip.writeUInt16LE(8, directoryOf(zip) + 10);
  zip.writeUInt32LE(1, directoryOf(zip) + 24);

  expect(await opened(zip)).toMatch(/not a zip/);
});

test("a piped zip opens whole, though its text holds a zip's signatures", async () => {
  const bytes = bytesOf("Its marks are PK\x07\x08, PK\x03\x04 and PK\x01\x02, in that order.\n");
  const inputs = ["a.txt", "__MACOSX/._a.txt", "b.txt"].map((name) => ({ name, input: bytes }));

  const { files } = await opened(await downloadZip(inputs).bytes());

  expect(files).toMatchObject(["a.txt", "b.txt"].map((name) => ({ name, bytes })));
});

test("what zip itself makes opens: in Zip64, and with a name in UTF-8 that is not marked so", async () => {
  const { files } = await opened(Buffer.from(MADE_BY_ZIP, "base64"));

  expect(files).toMatchObject([{ name: "résumé.md", bytes: bytesOf("hello\n") }]);
});

test("a zip with a password is refused, not shown as noise", async () => {
  const zip = zipSync({ a: bytesOf("scrambled") }, { level: 0 });
  zip[directoryOf(zip) + 8] |= 1;

  expect(await opened(zip)).toMatch(/has a password/);
});

test("every name is kept, under a path that any disk can hold", async () => {
  const names = ["日".repeat(200), "é", "e\u0301", "a:b"];
  const given = { files: names.map((name) => ({ name, bytes: bytesOf("x") })) };

  const paths = Object.keys(unzipSync(await decrypt(await encryptPaste(given, secret), secret)));

  expect(paths).toEqual(["日".repeat(80), "é", "é (2)", "a_b", ".offcut.json"]);
  expect((await roundTrip(given)).files.map(({ name }) => name)).toEqual(names);
});

test("a file for a few recipients opens, but a header of hundreds is not worked through", async () => {
  const recipient = await identityToRecipient(IDENTITY_PREFIX + secret);
  function fileFor(count) {
    const encrypter = new Encrypter();
    for (let added = 0; added < count; added++) encrypter.addRecipient(recipient);
    return encrypter.encrypt("x");
  }

  expect(await decrypt(await fileFor(5), secret)).toEqual(bytesOf("x"));
  expect(await decrypt(await fileFor(200), secret)).toBeUndefined();
});

test("a zip of too many files, half a zip and no zip are each refused", async () => {
  const many = Array.from({ length: 51 }, (_, at) => [`${at}.txt`, bytesOf("x")]);
  const half = zipSync({ a: crypto.getRandomValues(new Uint8Array(9000)) }).subarray(0, 4000);

  expect(await opened(zipSync(Object.fromEntries(many)))).toBe(TOO_MANY);
  expect(await opened(half)).toMatch(/not a zip/);
  expect(await opened(bytesOf("hello"))).toMatch(/not a zip/);
});

test("another secret, or a changed byte, opens nothing", async () => {
  const file = await encryptPaste({ files: [{ bytes: bytesOf("x") }] }, secret);
  expect(await decryptPaste(file, await newSecret())).toBe(WRONG_SECRET);

  file[file.length - 20] ^= 1;
  expect(await decryptPaste(file, secret)).toBe(WRONG_SECRET);
});

test("every slip of one character in a secret shows, and so does a cut", () => {
  expect(faultOf(secret)).toBeUndefined();
  expect(faultOf(undefined)).toBe("missing");
  for (let at = 0; at < secret.length; at++) {
    const slipped = secret.slice(0, at) + (secret[at] === "Q" ? "P" : "Q") + secret.slice(at + 1);
    expect(faultOf(slipped)).toBe("mistyped");
    expect(faultOf(secret.slice(0, at))).toBe("cut");
  }
});

test.each([
  `https://x.test/aB3dE5gH7j#k=${secret}`,
  `(see https://x.test/aB3dE5gH7j#k=${secret}).`,
  withSecret("/aB3dE5gH7j#L12&v=abc", secret),
  `#k=${secret.toLowerCase()}&find=x`,
  `/aB3dE5gH7j%23k%3D${secret}`,
  `#L3&amp;k=${secret}`,
])("the secret is found in link %#", (link) => {
  expect(secretIn(link)).toBe(secret);
});

test("another setting is not taken for it", () => {
  expect(secretIn("/aB3dE5gH7j?k=1#find=k%3D1&mark=2")).toBeUndefined();
});
