import { createServer } from "node:http";
import type { Page } from "@playwright/test";
import { findChromium } from "../scripts/testing/programs.js";
import { editor } from "./support/editor-page";
import { createEncrypted } from "./support/encrypted";
import { listenOnLoopback } from "./support/loopback";
import { newMember, submitSignIn } from "./support/members";
import { reader } from "./support/pages";
import { unusedKey } from "./support/samples";
import { expect, test as base } from "./support/test";

// Under names like these a browser sends no Sec-Fetch-* headers, as on a company's own network.
const named = (url: string, host = "paste.test") => url.replace("127.0.0.1", host);

const test = base.extend<{ elsewhere: string }>({
  launchOptions: {
    executablePath: findChromium(),
    args: ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server"],
  },
  // The browser would put this header into every preflight's question.
  extraHTTPHeaders: {},
  // oxlint-disable-next-line no-empty-pattern
  elsewhere: async ({}, provide) => {
    const server = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end("<p>Another site"),
    );
    await provide(`http://127.0.0.1:${await listenOnLoopback(server)}`);
    server.close().closeAllConnections();
  },
});

/** The status of each way to write without a token, as the page's script sees it. */
const writeFrom = (page: Page, site: string, key: string) =>
  page.evaluate(
    async ([url, writes]) => {
      const statuses = [];
      for (const [method, path, body] of writes) {
        const headers = {
          "content-type": path.endsWith(".php")
            ? "application/x-www-form-urlencoded"
            : "application/json",
        };
        statuses.push((await fetch(url + path, { method, headers, body })).status);
      }
      return statuses;
    },
    [
      site,
      [
        ["POST", "/api/v1/pastes", '{"content":"x"}'],
        ["POST", "/", "x"],
        ["PUT", "/a.txt", "x"],
        ["POST", "/documents", "x"],
        ["POST", "/api/api_post.php", "api_dev_key=a&api_option=paste&api_paste_code=x"],
        ["POST", `/api/v1/pastes/${key}/reports`, '{"reason":"spam"}'],
      ],
    ] as const,
  );

test("another site's page writes only if it is listed, and spends only its own budget @limit", async ({
  page,
  startSite,
  elsewhere,
}) => {
  const listed = named(elsewhere, "tools.test");
  const site = await startSite({ CORS_ORIGINS: `https://a.example, ${listed.toUpperCase()}/` });
  const url = named(site.url);
  const { key } = await site.visitor().create({ content: "text" });

  await page.goto(listed);
  expect(await writeFrom(page, url, key)).toEqual([201, 201, 201, 200, 200, 202]);
  await page.goto(named(elsewhere, "other.test"));
  expect(await writeFrom(page, url, key)).toEqual([403, 403, 403, 403, 403, 403]);

  const forms = ["/", "/documents", "/sign-in", "/api/api_login.php", "/api/auth/signout"];
  for (const policy of ["origin", "no-referrer"]) {
    for (const path of forms) {
      await page.goto(named(elsewhere, "other.test"));
      await page.setContent(`<meta name="referrer" content="${policy}">
        <form method="post" action="${url}${path}"><button name="api_dev_key" value="a">Win`);
      const answer = page.waitForResponse(url + path);
      await page.getByRole("button").click();
      expect((await answer).status(), `${policy} ${path}`).toBe(403);
      expect(await (await answer).request().headerValue("sec-fetch-site")).toBeNull();
      await page.waitForURL(url + path);
    }
  }

  await page.goto(named(elsewhere, "other.test"));
  const deadLinks = () => Array.from({ length: 32 }, () => `${url}/raw/${unusedKey()}`);
  const lastStatus = await page.evaluate(
    async ([frames, images, fetches]) => {
      const load = (tag: string, src: string, referrerPolicy: string) =>
        new Promise((onload) => {
          const fields = { referrerPolicy, src, onload, onerror: onload };
          document.body.append(Object.assign(document.createElement(tag), fields));
        });
      await Promise.all(frames.map((src) => load("iframe", src, "")));
      await Promise.all(images.map((src) => load("img", src, "no-referrer")));
      return (await Promise.all(fetches.map((src) => fetch(src)))).at(-1)?.status;
    },
    [deadLinks(), deadLinks(), deadLinks()],
  );
  expect(lastStatus).toBe(429);
  await page.goto(`${url}/${key}`);
  expect(await reader(page).texts()).toEqual(["text"]);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("our own forms work", async ({ page, site, guest }) => {
      const url = named(site.url);
      const locked = await guest.create({ content: "text", password: "sesame" });
      await page.goto(`${url}/${locked.key}`);
      await reader(page).password.fill("sesame");
      await reader(page).unlock.click();
      expect(await reader(page).texts()).toEqual(["text"]);

      await page.goto(`${url}/sign-in`);
      await submitSignIn(page, await newMember(site));
      await page.waitForURL("**/mine");
      await page.goto(url);
      await editor(page).text.fill("mine");
      await editor(page).visibility.selectOption("private");
      await editor(page).create.click();
      await page.goto(`${url}/${(await editor(page).created()).key}`);
      expect(await reader(page).texts()).toEqual(["mine"]);
    });
  });
}

test("a sign-in leads back to an encrypted paste with its key", async ({ page, site, guest }) => {
  const member = await newMember(site);
  const { path } = await createEncrypted(guest, member, undefined, { visibility: "private" });
  await page.goto(named(site.url) + path, { waitUntil: "networkidle" });
  await page.getByRole("link", { name: "Sign in and come back" }).click();
  await expect(page.getByRole("link", { name: "Create an account" })).toHaveAttribute(
    "href",
    /#k=/,
  );
  await submitSignIn(page, member);
  await expect(page.getByText("the launch code")).toBeVisible();
});
