import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "./support/test";
import { uploadedPaste, withPassword } from "./support/visitor";

test("Next's image optimiser cannot be used to keep a paste", async ({ guest }) => {
  const { key } = await guest.create({ content: "BMW notes" });
  expect(await guest.get(`/_next/image?url=/raw/${key}&w=64&q=75`)).toHaveStatus(404);
});

test("a client that offers to upgrade to HTTP/2 is answered", async ({ guest, site }) => {
  await guest.get("/");
  const { key } = uploadedPaste(await guest.curl(["--http2", "--data-binary", "hi", site.url]));
  expect(await guest.curl(["--http2", `${site.url}/${key}`])).toServe("hi");
});

test("a password is honoured however it is sent", async ({ guest, site }) => {
  const json = await guest.tryCreate({ content: "hi" }, { "x-password": "pw" });
  const pastes = [
    { key: json.json.paste_id },
    uploadedPaste(await guest.curl(["-u", ":pw", "--data-binary", "hi", site.url])),
    uploadedPaste(await guest.curl(["-F", "content=hi", "-F", "password=@-", site.url], "pw")),
  ];
  for (const paste of pastes) {
    expect(await guest.raw(paste)).toHaveStatus(401);
    expect(await guest.raw(paste, withPassword("pw"))).toServe("hi");
  }
});

test("nothing that was sent is dropped without a word", async ({ guest }) => {
  const withOption = await guest.send("POST", "/api/v1/pastes?burn=1", {}, '{"content":"x"}');
  expect(withOption).toBeProblem(400, /burn/);

  const part = (kind: string) => `--b\r\nContent-Disposition: ${kind}; filename="a"\r\n\r\nx\r\n`;
  const headers = { accept: "*/*", "content-type": "multipart/form-data; boundary=b" };
  const body = `${part("form-data")}${part("attachment")}--b--\r\n`;
  expect(await guest.send("POST", "/", headers, body)).toBeErrorLine(400, /Content-Disposition/);
});

test("JSON of a million values is refused unparsed", async ({ guest }) => {
  const body = `{"files":[${"{},".repeat(1_000_000)}{}]}`;
  expect(await guest.send("POST", "/api/v1/pastes", {}, body)).toBeProblem(400, /too many values/);
});

test("another site cannot spend a visitor's pastes", async ({ guest }) => {
  const beacon = { "sec-fetch-mode": "no-cors", "sec-fetch-site": "cross-site" };
  expect(await guest.send("POST", "/", beacon, "text")).toBeErrorLine(403);
});

test("a malformed address is a 400", async ({ guest }) => {
  expect(await guest.get("/dl/aB3dE5gH7j%ff")).toBeErrorLine(400);
  expect(await guest.get("/api/v1/pastes/aB3dE5gH7j%")).toBeProblem(400);
});

test("a client that sends everything before it listens still hears the 413", async ({ site }) => {
  const size = 20_000_000;
  const socket = connect({ port: Number(new URL(site.url).port), allowHalfOpen: true }).pause();
  socket.write(
    `POST / HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: ${size}\r\n\r\n`,
  );
  await once(socket.end(Buffer.alloc(size, "x")), "finish");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413/);
});
