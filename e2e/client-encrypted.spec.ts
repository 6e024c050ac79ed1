import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { apiMember } from "./support/api-member";
import { test as base, expectFailure, keptPath, SECRET } from "./support/client";
import {
  ageFileOf,
  asFiles,
  createEncrypted,
  filesIn,
  newSecret,
  proving,
} from "./support/encrypted";
import { linker } from "./support/linker";
import { locatedPhoto, PLACE } from "./support/located-photos";
import { BUILD_LOG } from "./support/logs";
import { lossyProxy } from "./support/lossy-proxy";
import { gif } from "./support/picture-samples";
import { shiftJis, utf16 } from "./support/samples";
import { expect } from "./support/test";

const test = base.extend<{ member: Awaited<ReturnType<typeof apiMember>> }>({
  member: [
    async ({ site, shell }, provide) => {
      const member = await apiMember(site);
      shell.env.OFFCUT_TOKEN = member.token;
      await provide(member);
    },
    { auto: true },
  ],
});

const AS_GUEST = "OFFCUT_TOKEN= offcut";

function partsOf(link: string) {
  const [, page = "", key = "", secret = ""] = /^(.*\/(\w{10}))#k=(\w{59})$/.exec(link) ?? [];
  expect(secret, link).not.toBe("");
  return { page, key, secret };
}

test("age opens what the client encrypts, and its labels stay inside", async ({
  shell,
  guest,
  member,
}) => {
  const name = 'zebra "é" 100%.txt';
  mkdirSync(join(shell.home, "folder"));
  shell.write(`folder/${name}`, `token ${SECRET}\n`);
  shell.write("folder/loop.gif", gif);
  shell.write("photo.jpg", locatedPhoto);
  const flags = "--title 'Zebra één' --language go --charset sjis --ttl 1h --tags ops --json";

  const sent = await shell.run(
    `offcut --encrypt - folder photo.jpg --name jp.txt ${flags}`,
    shiftJis,
  );

  expect(sent.stderr).toBe("offcut: Removed the location from photo.jpg.\n");
  const { url } = JSON.parse(sent.stdout);
  const { page, key, secret } = partsOf(url);
  const files = filesIn((await guest.raw({ key })).bytes, secret);
  expect(files).toMatchObject({
    "jp.txt": shiftJis,
    "loop.gif": gif,
    "zebra _é_ 100%.txt": Buffer.from(`token ${SECRET}\n`),
  });
  expect(files["photo.jpg"]?.includes(PLACE)).toBe(false);
  const labels = JSON.parse(String(files[".offcut.json"]));
  expect(labels.files).toContainEqual(expect.objectContaining({ name }));
  expect([labels.title, labels.files[0]]).toMatchObject([
    "Zebra één",
    { language: "go", charset: "shift_jis" },
  ]);
  expect((await member.list()).json.items).toMatchObject([
    { encrypted: true, title: null, tags: ["ops"], files: [{ name: null }] },
  ]);
  expect((await shell.run(`offcut get '${url}' loop.gif`)).bytes).toEqual(gif);
  expect((await shell.run(`grep -rilE '${secret}|zebra' .config tmp`)).stdout).toBe("");
  expect(await shell.output("offcut ls | cut -f1,4")).toBe(`${page}\tunlisted,encrypted`);

  await shell.output(`offcut rm '${url}'`);
  expect(await guest.details({ key })).toBeProblem(404);
});

test("the one file reads what age encrypts, by every spelling of its link", async ({
  shell,
  front,
  guest,
  member,
}) => {
  const wide = utf16("\x1B[31mrød\x1B]0;title\x07\n");
  const latin1 = Buffer.from("Grüße aus Köln, très bien\n", "latin1");
  const { key, secret } = await createEncrypted(guest, member, { "a.txt": wide, "b.txt": latin1 });
  await shell.output(`curl -fsS ${front.url}/client -o bin/offcut`);
  const page = `${front.url}/${key}`;

  for (const link of [
    `'${page}#L3&k=${secret}' b.txt`,
    `'${page}%23k=${secret}' b.txt`,
    `'${key}#k=${secret.toLowerCase()}).' b.txt --follow`,
    `'${front.url}/raw/${key}/b.txt%23k%3D${secret}'`,
  ])
    expect((await shell.run(`offcut get ${link}`)).bytes, link).toEqual(latin1);
  expect((await shell.onTerminal(`offcut get '${page}#k=${secret}'`)).screen).toMatch(
    /^==> a.txt <==\r\n.\[31mrød\r\n.*==> b.txt <==\r\nGrüße aus Köln/s,
  );
  expect(JSON.stringify(front.requests.map(({ url, headers }) => [url, headers]))).not.toMatch(
    new RegExp(`${secret}|b\\.txt`, "i"),
  );

  shell.env.OFFCUT_PASSWORD = "correct horse";
  const own = await shell.output("offcut --encrypt --password --burn", "once");
  expectFailure(
    await shell.run(`OFFCUT_PASSWORD=no ${AS_GUEST} get '${own}'`),
    4,
    "password is wrong",
  );
  expect(await shell.output(`${AS_GUEST} get '${own}'`)).toBe("once");
});

test("what cannot be encrypted is refused before any request, and kept", async ({
  shell,
  front,
}) => {
  for (const [flags, words] of [
    ["--visibility public", "cannot be public"],
    ["--live", "live paste cannot be encrypted"],
    ["--language klingon", '"klingon" is not a language'],
    ["--charset morse", '"morse" is not a charset'],
    [`--title ${"x".repeat(201)}`, "at most 200"],
  ] as const) {
    const { status, stderr } = await shell.run(`offcut --encrypt ${flags}`, "once\n");
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(readFileSync(keptPath(stderr), "utf8")).toBe("once\n");
  }
  expectFailure(await shell.run("offcut run --encrypt -- echo ran"), 2, "cannot be encrypted");
  expectFailure(await shell.run("offcut --encrypt", randomBytes(4000)), 2, "not text");
  expect(front.requests).toEqual([]);

  expectFailure(
    await shell.run(`${AS_GUEST} --encrypt`, "once"),
    4,
    /Only members.*offcut login.*kept in/,
  );
});

test("an older server is named as the cause, and is left with nothing", async ({
  shell,
  listen,
}) => {
  const bodies: Buffer[] = [];
  const refusing = await listen(async (request, response) => {
    bodies.push(...(await request.toArray()));
    response
      .writeHead(415, { "content-type": "text/plain" })
      .end("This is binary data, not text.\n");
  });
  const accepting = await listen(({ method }, response) => {
    if (method === "DELETE") response.writeHead(204).end();
    else response.writeHead(201, { "x-delete-token": "gone" }).end(`${accepting.url}/Ab12345678\n`);
  });
  shell.write("zebra.txt", "zebra");

  for (const { url } of [refusing, accepting]) {
    const outcome = await shell.run(
      `OFFCUT_URL=${url} offcut --encrypt --title zebra zebra.txt -`,
      "zebra",
    );
    expectFailure(outcome, 3, /too old for encrypted pastes.*kept in/);
  }

  expect(Buffer.concat(bodies).toString()).toContain("age-encryption.org/v1");
  expect(Buffer.concat(bodies).toString()).not.toContain("zebra");
  expect(accepting.requests.map(({ method, url }) => `${method} ${url}`)).toEqual([
    "POST /",
    "DELETE /api/v1/pastes/Ab12345678",
  ]);
});

test("a create or an edit whose answer is lost is saved once", async ({
  shell,
  site,
  address,
  member,
}) => {
  const network = await lossyProxy(site, address);
  shell.env.OFFCUT_URL = network.url;
  try {
    network.next("cut");
    const link = await shell.output("offcut --encrypt", "text");
    network.next("deliver", "cut");
    await shell.output(`offcut edit '${link}' --title New`);

    expect((await member.list()).json.items).toMatchObject([{ revision: 2 }]);
    expect(await shell.output(`offcut get '${link}'`)).toBe("text");
  } finally {
    network.close();
  }
});

test("a bad key says what is wrong, and uses no reading", async ({
  shell,
  guest,
  member,
  front,
}) => {
  const once = await createEncrypted(guest, member, undefined, { burn_after_reading: true });
  const lasting = await createEncrypted(guest, member);

  for (const { key, secret } of [once, lasting]) {
    const slip = secret.replace(/.$/, (last) => (last === "Q" ? "P" : "Q"));
    for (const [fragment, status, words] of [
      ["#L3", 2, /lacks its key.*in quotes/],
      [`#k=${secret.slice(0, 40)}`, 2, "cut short"],
      [`#k=${slip}`, 2, "mistyped"],
      [`#k=${newSecret()}`, 4, /not the key of this paste|does not open this paste/],
    ] as const)
      expectFailure(
        await shell.run(`${AS_GUEST} get '${front.url}/${key}${fragment}'`),
        status,
        words,
      );
  }
  const link = front.url + once.path;
  expectFailure(await shell.run(`${AS_GUEST} get '${link}' --tail 1`), 2, "No reading was used");
  expect(await shell.output(`${AS_GUEST} get '${link}'`)).toBe("the launch code");
  expectFailure(await shell.run(`${AS_GUEST} get '${link}'`), 5, "has been read");

  const plain = await member.create();
  for (const command of ["get", "edit --title Secret"])
    expectFailure(
      await shell.run(`offcut ${command} '${plain.key}#k=${once.secret}'`),
      2,
      "not encrypted",
    );
});

test("the only copy is kept if it lacks the named file, or does not open", async ({
  shell,
  guest,
  member,
}) => {
  const burns = { burn_after_reading: true };
  const { path } = await createEncrypted(
    guest,
    member,
    { "a.txt": "first", "b.txt": "second" },
    burns,
  );
  const misnamed = await shell.run(`${AS_GUEST} get '${path.slice(1)}' typo.txt`);
  expectFailure(misnamed, 2, "It has: a.txt, b.txt. The paste is now burned");
  expect(readFileSync(join(keptPath(misnamed.stderr), "b.txt"), "utf8")).toBe("second");

  const [secret, ageFile] = [newSecret(), ageFileOf({ "a.txt": "first" }, newSecret())];
  const { json } = await guest.tryCreate(
    { files: asFiles(ageFile), ...burns },
    { ...member.auth, ...proving(secret) },
  );
  const shut = await shell.run(`${AS_GUEST} get '${json.paste_id}#k=${secret}'`);
  expectFailure(shut, 4, "its age file is kept");
  expect(readFileSync(keptPath(shut.stderr))).toEqual(ageFile);
});

test("a part is what the site gives of the same plain paste", async ({ shell, front }) => {
  shell.write("build.log", BUILD_LOG);
  shell.write("wide.txt", utf16("één\r\nError twee\r\ndrie"));
  const plain = await shell.output("offcut --force build.log wide.txt");
  const link = await shell.output("offcut --encrypt build.log wide.txt");

  for (const flags of ["--errors", "--tail 2", "wide.txt --lines 2-", "--grep ERROR --context 1"]) {
    const [ours, theirs] = await Promise.all(
      [link, plain].map((each) => shell.run(`offcut get '${each}' ${flags}`)),
    );
    expect(theirs?.stdout, flags).not.toBe("");
    expect(ours, flags).toEqual(theirs);
  }
  for (const flags of ["--lines 3-1", "--tail 0", "--errors --tail 1", "--context 1", "--grep ''"])
    expect((await shell.run(`offcut get '${link}' ${flags}`)).status, flags).toBe(2);
  const asked = front.requests.filter(({ url }) => url?.includes(partsOf(link).key));
  expect(asked.map(({ url }) => url).join()).not.toMatch(/\?|wide/);
});

test("an edit keeps the key, and settings need none", async ({ shell, guest }) => {
  shell.write("a.py", "one\n");
  shell.write("jp.txt", shiftJis);
  const link = await shell.output("offcut --encrypt --title First a.py jp.txt");
  const { page, key, secret } = partsOf(link);
  const inside = async () => filesIn((await guest.raw({ key })).bytes, secret);

  shell.useEditor(`ls -l "$1" > mode; echo ${SECRET} >> "$1"`);
  expect(await shell.output(`offcut edit '${link}'`)).toBe(link);
  expect(readFileSync(join(shell.home, "mode"), "utf8")).toMatch(/^-rw-------/);
  const edited = await inside();
  expect(edited).toMatchObject({ "a.py": Buffer.from(`one\n${SECRET}\n`), "jp.txt": shiftJis });
  expect(JSON.parse(String(edited[".offcut.json"])).title).toBe("First");

  await shell.output(`offcut edit '${link}' --title Second --ttl never`);
  expect(JSON.parse(String((await inside())[".offcut.json"])).title).toBe("Second");
  expect((await guest.details({ key })).json).toMatchObject({ title: null, expires_at: null });

  expect(await shell.output(`offcut edit ${page} --ttl 1h`)).toBe(page);
  for (const flags of ["", "--title Third"])
    expectFailure(await shell.run(`offcut edit ${page} ${flags}`), 2, "lacks its key");
  expectFailure(await shell.run(`offcut edit '${page}#k=${newSecret()}'`), 4, "does not open");
  expectFailure(await shell.run(`VISUAL=false offcut edit '${link}'`), 1, /ended with 1\.\n/);
  expect(readdirSync(shell.temporary)).toEqual([]);

  shell.useEditor(`echo mine > "$1"; offcut edit '${link}' --title Theirs > /dev/null`);
  const conflict = await shell.run(`offcut edit '${link}'`);
  expectFailure(conflict, 1, "changed meanwhile");
  expect(readFileSync(join(keptPath(conflict.stderr), "a.py"), "utf8")).toBe("mine\n");
  expect(statSync(keptPath(conflict.stderr)).mode & 0o777).toBe(0o700);
});

test("no other command sends a key, or repeats one in an error", async ({ shell, site, front }) => {
  shell.env.OFFCUT_TOKEN = (await linker(site)).token;
  const secret = newSecret();
  const [page, fragment] = ["https://example.org/Ab12345678", `#L3&k=${secret}`];
  const link = page + fragment;

  const short = await shell.output(`offcut shorten '${link}'`);
  expect(short).toMatch(new RegExp(`/s/\\w+${fragment}$`));
  expect(await shell.output("offcut ls --links | cut -f6")).toBe(page);
  expect(await shell.output(`offcut get '${short}'`)).toBe(link);
  await shell.output(`offcut ls '${link}'`);
  expect(front.requests.map(({ url }) => url).join()).not.toContain(secret);

  expect(await shell.output(`offcut get --qr '${link}'`)).toBe(
    renderUnicodeCompact(`${page}#k=${secret}`, { ecc: "M", border: 4 }),
  );
  for (const command of [`'${link}'`, `get 'nonsense#k=${secret}'`]) {
    const { status, stderr } = await shell.run(`offcut ${command}`);
    expect([status, stderr.includes(secret)], stderr).toEqual([2, false]);
  }
});
