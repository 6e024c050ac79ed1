import { createServer } from "node:http";
import { apiMember } from "./support/api-member";
import { listenOnLoopback } from "./support/loopback";
import { signIn } from "./support/members";
import { expect, test as base } from "./support/test";

// Another port is another origin but the same site, so the browser is willing to send the cookie.
const test = base.extend<{ elsewhere: string }>({
  // The browser would put this header into every preflight's question.
  extraHTTPHeaders: {},
  // oxlint-disable-next-line no-empty-pattern
  elsewhere: async ({}, provide) => {
    const server = createServer((_, response) => response.end("another origin"));
    await provide(`http://127.0.0.1:${await listenOnLoopback(server)}`);
    server.close().closeAllConnections();
  },
});

test("a script on another origin can use the API with a token", async ({
  page,
  site,
  elsewhere,
}) => {
  const { auth } = await apiMember(site);
  await page.goto(elsewhere);

  const seen = await page.evaluate(
    async ([api, headers]) => {
      const json = { ...headers, "content-type": "application/json" };
      const body = '{"content": "hello"}';
      const created = await fetch(api, { method: "POST", headers: json, body });
      const { paste_id, raw_url } = await created.json();
      const [fresh, cached] = [await fetch(raw_url), await fetch(raw_url, { cache: "no-store" })];
      const part = await fetch(raw_url, { headers: { ...headers, range: "bytes=-2" } });
      const edited = await fetch(`${api}/${paste_id}`, {
        method: "PATCH",
        headers: json,
        body: "{",
      });
      const deleted = await fetch(`${api}/${paste_id}`, { method: "DELETE", headers });
      return [
        [await fresh.text(), await cached.text(), cached.headers.get("x-cache"), await part.text()],
        [(await edited.json()).code, deleted.status, (await fetch(raw_url, { headers })).status],
      ];
    },
    [`${site.url}/api/v1/pastes`, auth] as const,
  );

  expect(seen).toEqual([
    ["hello", "hello", "HIT", "lo"],
    ["invalid", 204, 404],
  ]);
});

test("a script on another origin gets nothing by the cookie", async ({ page, site, elsewhere }) => {
  const member = await apiMember(site);
  const { key } = await member.create({ content: "mine", visibility: "private" });
  await signIn(page, member);
  const cookie = (await page.context().cookies()).map((each) => `${each.name}=${each.value}`);
  const paths = [`/raw/${key}`, `/${key}`, "/api/v1/account/export", `/api/editor/${key}/1/0`];
  await page.goto(elsewhere);

  for (const path of paths) {
    const read = (url: string) => fetch(url, { credentials: "include" }).then(() => "read", String);
    expect(await page.evaluate(read, site.url + path), path).toContain("Failed to fetch");

    const script = { cookie: cookie.join("; "), "sec-fetch-mode": "cors" };
    const from = async (where: string) =>
      (await member.visitor.get(path, { ...script, "sec-fetch-site": where })).status;
    expect(await from("same-origin"), path).toBe(200);
    expect(await from("same-site"), path).toBeGreaterThanOrEqual(400);
  }
});
