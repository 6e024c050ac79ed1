import { writeFile } from "node:fs/promises";
import { createServer } from "node:https";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { startHosted } from "./support/hosted";
import { liveCalls } from "./support/live";
import { listenOnLoopback } from "./support/loopback";
import { newMember, signIn } from "./support/members";
import type { Storage } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { selfSignedPem } from "./support/tls-proxy";
import { asShell } from "./support/visitor";

const SITE_NAME = `</script><b>"Müller" & Söhne $& 貼り付け — the engineers' pastes`;
const TERMS_URL = "https://example.com/terms?a=1&b=2";

const svg = (width: number): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 10"><circle cx="5" cy="5" r="5"/>` +
  `<script>document.documentElement.id = "ran"</script></svg>`;

async function logoIn({ folder }: Storage, content: string): Promise<string> {
  await writeFile(join(folder, "logo.svg"), content);
  return join(folder, "logo.svg");
}

const logoOf = (page: Page) => page.getByRole("banner").locator("img");
const iconOf = (page: Page) => page.locator("link[rel=icon]");

async function expectBranded(page: Page, title: string): Promise<void> {
  await expect(page).toHaveTitle(title);
  await expect(page.getByRole("banner").getByRole("link").first()).toHaveText(SITE_NAME);
  await expect(logoOf(page)).not.toHaveJSProperty("naturalWidth", 0);
  const terms = page.getByRole("contentinfo").getByRole("link", { name: "Terms" });
  await expect(terms).toHaveAttribute("href", TERMS_URL);
}

test("a site goes by its own name, which stays text everywhere", async ({
  newStorage,
  page,
  startSite,
}) => {
  const SITE_LOGO = await logoIn(await newStorage(), svg(60));
  const site = await startSite({ SITE_NAME, SITE_LOGO, TERMS_URL });
  const guest = site.visitor();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.setViewportSize({ width: 320, height: 640 });

  const paste = await guest.create({ live: true, title: "Build" });
  await page.goto(`${site.url}/${paste.key}`);
  await expectBranded(page, `● Live · Build · ${SITE_NAME}`);
  await expect(page.locator("[property='og:site_name']")).toHaveAttribute("content", SITE_NAME);
  await expect(page.getByRole("link", { name: "Sign in" })).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const name = await page.getByRole("banner").locator("bdi").boundingBox();
  expect(name.width, "a wide logo stands alone on a phone").toBe(1);
  await expect(iconOf(page), "the logo is too wide for a tab").toHaveAttribute("href", "/icon.svg");
  await liveCalls(guest, paste).append(0, "done\n");
  await guest.delete(paste);
  await expect(page).toHaveTitle(`No longer here · ${SITE_NAME}`);

  for (const [path, title] of [
    ["/about", "About"],
    ["/sign-up", "Create an account"],
  ]) {
    await page.goto(site.url + path);
    await expectBranded(page, `${title} · ${SITE_NAME}`);
    await expect(page.getByRole("link", { name: "terms of use" })).toHaveAttribute(
      "href",
      TERMS_URL,
    );
  }
  await expectNoAxeViolations(page);
  await page.goto(`${site.url}/no/such/page`);
  expect(await page.title()).toContain(SITE_NAME);
  expect(errors).toEqual([]);

  const author = await page.evaluate(
    (feed) => new DOMParser().parseFromString(feed, "text/xml").querySelector("name")?.textContent,
    (await guest.get("/recent/feed")).text,
  );
  expect(author).toBe(SITE_NAME);
  expect((await guest.get("/", asShell)).text).toContain(`${SITE_NAME}: paste text`);
  const { headers } = await guest.raw(await guest.create({ content: "x", password: "sesame" }));
  const [, realm] = /^Basic realm="([^"]+)", charset="UTF-8"$/.exec(headers["www-authenticate"]);
  expect(decodeURIComponent(realm)).toBe(SITE_NAME);

  const kept = await guest.create();
  const { etag } = (await guest.get(`/${kept.key}`)).headers;
  await site.stop();
  await site.start({ SITE_NAME: "Renamed" });
  expect((await guest.get(`/${kept.key}`, { "if-none-match": etag })).text).toContain("Renamed");
});

test("under plain `next start`, a closed site shows its logo to all, and the logo runs no script", async ({
  newStorage,
  page,
}) => {
  const storage = await newStorage();
  const SITE_LOGO = await logoIn(storage, svg(10));
  const branding = { SITE_NAME, SITE_LOGO, TERMS_URL };
  using site = await startHosted(".", { ...storage.settings, ...branding, READERS: "members" });

  await page.goto(`${site.url}/sign-in`);
  await expectBranded(page, `Sign in · ${SITE_NAME}`);
  const path = await logoOf(page).getAttribute("src");
  await expect(iconOf(page)).toHaveAttribute("href", path);

  await page.goto(site.url + path);
  await expect(page.locator("circle")).toBeVisible();
  await expect(page.locator("svg")).toHaveId("");
});

test.describe("a logo on another site", () => {
  test.use({ ignoreHTTPSErrors: true });

  test("is all that a page may load from there, and is told no paste's key", async ({
    page,
    startSite,
  }) => {
    const pem = selfSignedPem();
    const asked: object[] = [];
    await using host = createServer({ key: pem, cert: pem }, ({ url, headers }, response) => {
      if (headers["sec-fetch-dest"] === "image") asked.push({ url, referer: headers.referer });
      response
        .writeHead(200, { "content-type": "image/svg+xml", connection: "close" })
        .end(svg(10));
    });
    const origin = `https://127.0.0.1:${await listenOnLoopback(host)}`;
    const site = await startSite({ SITE_LOGO: `${origin}/a;b,c.svg?v=2` });

    await page.goto(`${site.url}/${(await site.visitor().create()).key}`);
    await expect(logoOf(page)).not.toHaveJSProperty("naturalWidth", 0);
    const other = page.evaluate(
      (src) => Object.assign(new Image(), { src }).decode(),
      `${origin}/other.svg`,
    );

    await expect(other).rejects.toThrow();
    expect(asked[0]).toEqual({ url: "/a;b,c.svg?v=2", referer: undefined });
    expect(JSON.stringify(asked)).not.toContain("other");
  });
});

test("a logo that is missing, or is no image, stops the start", async ({
  newStorage,
  startSite,
}) => {
  const SITE_LOGO = await logoIn(await newStorage(), "<html><svg ></svg></html>");
  await expect(startSite({ SITE_LOGO })).rejects.toThrow("SITE_LOGO: must be an SVG, PNG");
  await expect(startSite({ SITE_LOGO: "gone.png" })).rejects.toThrow(/SITE_LOGO: .*no such file/);
});

test("members are told their own limits, and of no plan", async ({ page, site }) => {
  const main = page.getByRole("main");
  await page.goto("/about");
  await expect(main).toContainText("A new member can paste up to 512 KB at a time, and make 100 ");

  await signIn(page, await newMember(site, "paid"));
  for (const path of ["/about", "/account"]) {
    await page.goto(path);
    await expect(main).toContainText("You can paste up to 10 MB at a time, and make 5000 ");
    await expect(main).not.toContainText(/\b(plan|paid|free)\b/);
  }
});
