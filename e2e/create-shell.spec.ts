import { readFile, writeFile } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { replyTo } from "./support/reply";
import { utf16 } from "./support/samples";
import { expect, test } from "./support/test";
import { asShell, uploadedPaste } from "./support/visitor";

async function fileHolding(name: string, content: string | Buffer) {
  const path = test.info().outputPath(name);
  await writeFile(path, content);
  return path;
}

test("a pipe into curl prints the link and nothing else", async ({ guest, site }) => {
  const reply = await guest.curl(["--data-binary", "@-", site.url], "a+b&c=1%");

  const paste = uploadedPaste(reply);
  expect(reply.text).toBe(`${site.url}/${paste.key}\n`);
  expect(await guest.curl([reply.text.trim()])).toServe("a+b&c=1%");
  expect(await guest.delete(paste)).toHaveStatus(204);
});

test("the body is the text, whatever its content type", async ({ guest, site }) => {
  const body = '{"content": "not a field"}';
  for (const type of ["application/json", "application/octet-stream", "text/plain", ""]) {
    const reply = await guest.curl(
      ["-H", `Content-Type: ${type}`, "--data-binary", "@-", site.url],
      body,
    );
    expect(await guest.raw(uploadedPaste(reply)), type).toServe(body);
  }
});

test("curl -F sends several files under their names", async ({ guest, site }) => {
  const a = await fileHolding("a.py", "print('a')\r\n");
  const b = await fileHolding("b.txt", utf16("grüße\r\n"));

  const { key } = uploadedPaste(
    await guest.curl(["-F", `file=@${a}`, "-F", `file=@${b}`, site.url]),
  );

  expect(await guest.get(`/raw/${key}/a.py`)).toServe(await readFile(a));
  expect(await guest.get(`/raw/${key}/b.txt`)).toServe(await readFile(b));
});

for (const field of ["sprunge", "f:1"]) {
  test(`curl -F '${field}=<-' keeps the bytes piped in`, async ({ guest, site }) => {
    const bytes = Buffer.from("un café\r\ns'il vous plaît\n", "latin1");

    const reply = await guest.curl(["-F", `${field}=<-`, site.url], bytes);

    expect(await guest.raw(uploadedPaste(reply))).toServe(bytes);
  });
}

test("curl -T sends a file under its name", async ({ guest, site }) => {
  const notes = await fileHolding("notes.md", "# Notes\n");

  const { key } = uploadedPaste(await guest.curl(["-T", notes, site.url]));

  expect(await guest.get(`/raw/${key}/notes.md`)).toServe("# Notes\n");
});

test("curl -T - sends a stream of unknown length", async ({ guest, site }) => {
  const reply = await guest.curl(["-T", "-", site.url], "streamed\n");

  expect(await guest.raw(uploadedPaste(reply))).toServe("streamed\n");
});

test("options go in the query", async ({ guest, site }) => {
  const url = `${site.url}?ttl=1h&burn=1&visibility=public&language=go&title=Hi`;

  const paste = uploadedPaste(await guest.curl(["--data-binary", "@-", url], "package main"));

  expect((await guest.details(paste)).json).toMatchObject({
    burn_after_reading: true,
    files: [{ language: "go" }],
  });
  expect((await guest.reveal(paste)).json.title).toBe("Hi");
});

test("ttl takes seconds, minutes, hours, days or never", async ({ guest }) => {
  const lifetimes = { "90": 90, "10m": 600, "1h": 3600, "7d": 604_800, never: null };
  for (const [ttl, seconds] of Object.entries(lifetimes)) {
    const paste = await guest.upload("x", `?ttl=${ttl}`);
    const { created_at, expires_at } = (await guest.details(paste)).json;
    const kept = expires_at && Math.round((Date.parse(expires_at) - Date.parse(created_at)) / 1000);
    expect(kept, ttl).toBe(seconds);
  }
});

test("an upload that pauses for 6 seconds arrives whole", async ({ guest }) => {
  const upload = guest.begin("POST", "/", asShell);
  const reply = replyTo(upload);

  upload.write("before the pause\n");
  // The pause is the input: Node closes idle connections after 5 seconds.
  await pause(6000);
  upload.end("after it\n");

  expect(await guest.raw(uploadedPaste(await reply))).toServe("before the pause\nafter it\n");
});

test("this project's own files come back byte for byte", async ({ guest, site }) => {
  for (const path of ["package-lock.json", "prisma/schema.prisma", "proxy.ts"]) {
    const reply = await guest.curl(["--data-binary", `@${path}`, site.url]);
    expect(await guest.curl([reply.text.trim()]), path).toServe(await readFile(path));
  }
});

test("curl gets a manual with this site's address in it", async ({ guest, site }) => {
  const manual = await guest.curl([site.url]);

  expect(manual.headers["content-type"]).toBe("text/plain; charset=utf-8");
  expect(manual.headers["cache-control"]).toContain("no-store");
  expect(manual.text).toContain(`curl --data-binary @- ${site.url}\n`);
  expect((await guest.get("/")).text).toContain("<textarea");
});
