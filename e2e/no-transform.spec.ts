// Cloudflare rewrites the e-mail addresses in a page that does not say `no-transform`. It neither
// compresses nor unpacks an answer that does.
import { readFileSync } from "node:fs";
import { newMember, signIn } from "./support/members";
import { reader } from "./support/pages";
import { expect, test } from "./support/test";
import { pathsOf, withPassword } from "./support/visitor";

const content = "Write to someone@example.com\n".repeat(200);
const GZIP = { "accept-encoding": "gzip" };
const KEPT = expect.stringContaining("no-transform");
const KEPT_AND_COMPRESSED = { "cache-control": KEPT, "content-encoding": "gzip" };

test("no answer that holds a paste may be rewritten, cached or not", async ({ guest }) => {
  const open = await guest.create({ content });
  const locked = await guest.create({ content, password: "sesame" });

  for (const path of [open, open, locked].flatMap(pathsOf)) {
    const login = path.includes(locked.key) ? withPassword("sesame") : {};
    expect((await guest.get(path, login)).headers["cache-control"], path).toEqual(KEPT);
  }
});

test("pages are compressed all the same", async ({ guest }) => {
  const { key } = await guest.create({ content });

  for (const path of ["/", `/${key}`, `/${key}`, `/embed/${key}`, `/embed/${key}`])
    expect((await guest.get(path, GZIP)).headers, path).toMatchObject(KEPT_AND_COMPRESSED);
});

test("a CDN may unpack compressed text for a client that did not ask for it", async ({ guest }) => {
  const { key } = await guest.create({ content });

  for (const path of [`/raw/${key}`, `/raw/${key}`, `/dl/${key}`]) {
    const { headers } = await guest.get(path, GZIP);
    const unchanged = await guest.get(path, { ...GZIP, "if-none-match": headers.etag! });
    expect(headers["content-encoding"], path).toBe("gzip");
    expect(
      [headers, unchanged.headers].map((each) => each["cache-control"]),
      path,
    ).not.toContainEqual(KEPT);
  }
  expect((await guest.reveal({ key }, GZIP)).headers).toMatchObject({
    "cache-control": "private, no-store",
    "content-encoding": "gzip",
  });
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the page that a form answers with, and an owner's pages, are kept too", async ({
    page,
    guest,
    site,
  }) => {
    const burning = await guest.create({ content, burn_after_reading: true });
    await page.goto(`/${burning.key}`);
    const answer = page.waitForResponse((reply) => reply.request().method() === "POST");
    await reader(page).reveal.click();
    expect(await (await answer).text()).toContain("someone@example.com");
    expect((await answer).headers()).toMatchObject(KEPT_AND_COMPRESSED);

    await signIn(page, await newMember(site), site);
    for (const path of ["/mine", "/account"])
      expect((await page.goto(path))!.headers(), path).toMatchObject(KEPT_AND_COMPRESSED);
  });
});

test("the manual's CDN rules let a page's scripts, styles and icon be cached", async ({
  guest,
}) => {
  const { key } = await guest.create();
  const pages = (await guest.get(`/${key}`)).text + (await guest.get(`/embed/${key}`)).text;
  const folders = new Set(pages.match(/(?<=(src|href)=")\/[\w-]+\/(?=[^"]+\.(js|css)")/g));
  const rules = readFileSync("docs/cdn.md", "utf8").match(/except under.+/g)!;

  expect(folders).toContain("/_reader/");
  expect(rules).toHaveLength(2);
  for (const rule of rules)
    for (const path of [...folders, "/icon.svg"]) expect(rule).toContain(path);
});
