import { execFile } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import hastebin from "hastebin-gen";
import { PasteClient } from "pastebin-api";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { newMember } from "./support/members";
import { expect, test as base } from "./support/test";
import { startTlsProxy } from "./support/tls-proxy";
import { asShell, bearer, keyOf } from "./support/visitor";

// Each of these clients posts to a public site unless it is given ours, so every call names it.

const TEXT = "a+b&c=1% <ø> 🚲\r\n\tend";

const test = base.extend<{ tls: Awaited<ReturnType<typeof startTlsProxy>> }>({
  tls: async ({ site }, provide) => {
    const proxy = await startTlsProxy(site);
    const usual = getGlobalDispatcher();
    setGlobalDispatcher(new Agent({ connect: { ca: proxy.pem } }));
    await provide(proxy);
    setGlobalDispatcher(usual);
    proxy.stop();
  },
});

test("pastebin-api signs in, pastes, lists, reads and deletes @services", async ({
  site,
  guest,
  tls,
}) => {
  const client = new PasteClient({ apiKey: "any", domain: tls.host });
  const member = await newMember(site);
  const userKey = await client.login({ name: member.email, password: member.password });
  expect(await client.getPastesByUser({ userKey })).toEqual([]);

  const link = await client.createPaste({
    code: TEXT,
    name: "</paste_title> & co",
    format: "bash",
    publicity: 2,
    expireDate: "10M",
    apiUserKey: userKey,
  });

  const pasteKey = keyOf(link);
  expect(link).toBe(`https://${tls.host}/${pasteKey}`);
  const [listed] = await client.getPastesByUser({ userKey });
  expect(listed).toMatchObject({
    paste_url: link,
    paste_title: "</paste_title> & co",
    paste_size: Buffer.byteLength(TEXT),
    paste_private: 2,
    paste_format_short: "bash",
    paste_expire_date: listed.paste_date + 600,
  });
  expect(await client.getRawPasteByKey({ userKey, pasteKey })).toBe(TEXT);
  expect(await guest.raw({ key: pasteKey })).toHaveStatus(404);

  expect(await client.deletePasteByKey({ userKey, pasteKey })).toBe(true);
  await expect(client.getRawPasteByKey({ userKey, pasteKey })).rejects.toMatch(/^Bad API request/);
});

for (const overTls of [false, true]) {
  test(`pastebinit works with the site's own file, over ${overTls ? "HTTPS" : "HTTP"}`, async ({
    site,
    guest,
    tls,
  }, testInfo) => {
    const host = overTls ? tls.host : new URL(site.url).host;
    const { token } = await newMember(site);
    const served = await guest.get("/pastebinit.conf", {
      host,
      "x-forwarded-proto": overTls ? "https" : "http",
    });
    const home = testInfo.outputPath();
    await mkdir(`${home}/.pastebin.d`, { recursive: true });
    const withToken = served.text.replace(/^api_user_key =$/m, `api_user_key = ${token}`);
    await writeFile(`${home}/.pastebin.d/offcut.conf`, withToken);
    await writeFile(`${home}/ca.pem`, tls.pem);

    const running = promisify(execFile)("pastebinit", ["-b", host, "-t", "Größe"], {
      env: { HOME: home, PATH: process.env.PATH, SSL_CERT_FILE: `${home}/ca.pem` },
    });
    running.child.stdin!.end("#!/usr/bin/env python3\nprint('ø')");
    const { stdout } = await running;

    const key = keyOf(stdout);
    expect(stdout).toBe(`${overTls ? "https" : "http"}://${host}/${key}\n`);
    expect(await guest.raw({ key })).toServe("#!/usr/bin/env python3\nprint('ø')");
    expect((await guest.get("/api/v1/pastes", bearer(token))).json.items).toMatchObject([
      { paste_id: key, title: "Größe", visibility: "unlisted", files: [{ language: "python" }] },
    ]);
  });
}

test("hastebin-gen's link opens, as does every other that such clients build", async ({
  site,
  guest,
  page,
}) => {
  const link = await hastebin(TEXT, { url: site.url, extension: "js" });

  const key = keyOf(link).replace(/\.js$/, "");
  for (const path of [link, `/${key}`, `/raw/${key}`, `/raw/${key}.js`, `/share/${key}`]) {
    expect(await guest.get(path, asShell)).toServe(TEXT);
  }
  expect((await guest.get(`/documents/${key}`)).json).toEqual({ key, data: TEXT });
  await page.goto(`/share/${key}`);
  await expect(page.getByRole("main")).toContainText("a+b&c=1%");
});
