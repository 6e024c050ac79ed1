import { unusedKey } from "./support/samples";
import { expect, test } from "./support/test";
import { pathsOf } from "./support/visitor";

test("no answer may be sniffed, or leak its address as a referrer", async ({ guest }) => {
  for (const path of ["/", ...pathsOf(await guest.create()), ...pathsOf({ key: unusedKey() })]) {
    const { headers } = await guest.get(path);
    expect(headers, path).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
    });
    expect(headers["x-powered-by"], path).toBeUndefined();
  }
});

test("every page has a strict content security policy", async ({ guest }) => {
  const open = await guest.create();
  const locked = await guest.create({ content: "x", password: "sesame" });

  for (const path of ["/", `/${open.key}`, `/${locked.key}`, `/${unusedKey()}`, "/no/such/page"]) {
    const policy = (await guest.get(path)).headers["content-security-policy"];
    expect(policy, path).toMatch(/default-src '(self|none)'/);
    expect(policy, path).toContain("frame-ancestors 'none'");
    expect(policy, path).not.toMatch(/script-src[^;]*'unsafe-/);
  }
});

test("search engines may index public pastes only", async ({ guest }) => {
  const listed = await guest.create({ content: "x", visibility: "public" });
  const others = [
    await guest.create({ content: "x" }),
    await guest.create({ content: "x", visibility: "public", password: "sesame" }),
    await guest.create({ content: "x", visibility: "public", burn_after_reading: true }),
  ];

  expect((await guest.get(`/${listed.key}`)).headers["x-robots-tag"]).toBe("all");
  for (const path of others.flatMap(pathsOf)) {
    expect((await guest.get(path)).headers["x-robots-tag"], path).toContain("noindex");
  }
});

test("behind a TLS proxy the link is the public one", async ({ guest }) => {
  const proxied = { "x-forwarded-proto": "https", "x-forwarded-host": "paste.example" };

  const { url, paste_id: key } = (
    await guest.tryCreate({ content: "x", password: "sesame" }, proxied)
  ).json;

  expect(url).toBe(`https://paste.example/${key}`);
  expect(await guest.get(`/${key}`, proxied)).toHaveStatus(401);
});

test("one reader's Host header never reaches another through the cache", async ({
  guest,
  site,
}) => {
  for (const path of pathsOf(await guest.create())) {
    await guest.get(path, { host: "elsewhere.example" });
    await guest.get(path, { "x-forwarded-host": "elsewhere.example" });

    expect((await site.visitor().get(path)).text, path).not.toContain("elsewhere.example");
  }
});
