import { createServer } from "node:http";
import type { FrameLocator } from "@playwright/test";
import { listenOnLoopback } from "./support/loopback";
import { actions } from "./support/reader-actions";
import { expect, test as base } from "./support/test";
import { asShell, withPassword } from "./support/visitor";

const test = base.extend<{ onAnotherSite: (html: string) => Promise<FrameLocator> }>({
  onAnotherSite: async ({ page }, provide) => {
    let body = "";
    const server = createServer((_, response) =>
      response.setHeader("content-type", "text/html").end(body),
    );
    const port = await listenOnLoopback(server);
    await provide(async (html) => {
      body = html;
      await page.goto(`http://127.0.0.1:${port}`);
      return page.frameLocator("iframe");
    });
    server.close().closeAllConnections();
  },
});

test("the embed code shows the paste on another site", async ({ guest, page, onAnotherSite }) => {
  const { button, choose, clipboard, ready } = actions(page);
  await page.goto(`/${(await guest.create({ content: "framed text" })).key}`);
  await ready();
  await choose("Embed code");
  await button("Copy code").click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();

  const frame = await onAnotherSite(await clipboard());

  await expect(frame.getByText("framed text")).toBeVisible();
  await expect(frame.getByRole("link", { name: "New paste" })).toBeHidden();
});

test("it is cached, tagged and revalidated as the page is", async ({ guest }) => {
  const { key } = await guest.create();
  const { headers } = await guest.get(`/${key}`);

  await guest.get(`/embed/${key}`);
  const embed = await guest.get(`/embed/${key}`);

  expect(embed.headers).toMatchObject({
    "x-cache": "HIT",
    "cache-control": headers["cache-control"],
    "cache-tag": headers["cache-tag"],
  });
  expect(await guest.get(`/embed/${key}`, { "if-none-match": embed.headers.etag! })).toHaveStatus(
    304,
  );
});

test("a protected paste only links out, and is not burned", async ({
  guest,
  site,
  onAnotherSite,
}) => {
  for (const protection of [{ password: "sesame" }, { burn_after_reading: true }]) {
    const paste = await guest.create({ content: "zq7 text", title: "zq7 title", ...protection });
    const entitled = { ...asShell, ...withPassword("sesame") };

    const frame = await onAnotherSite(`<iframe src="${site.url}/embed/${paste.key}"></iframe>`);

    await expect(frame.getByRole("link", { name: "Open" })).toHaveAttribute(
      "href",
      `/${paste.key}`,
    );
    await expect(frame.locator("form, input")).toHaveCount(0);
    expect((await guest.get(`/embed/${paste.key}`, entitled)).text).not.toContain("zq7");
    expect(await guest.raw(paste, entitled)).toServe("zq7 text");
  }
});

test("a deleted paste says so in its frame", async ({ guest, site, onAnotherSite }) => {
  const paste = await guest.create();
  await guest.get(`/embed/${paste.key}`);
  await guest.delete(paste);

  const frame = await onAnotherSite(`<iframe src="${site.url}/embed/${paste.key}"></iframe>`);

  await expect(frame.getByRole("heading", { name: "Not found" })).toBeVisible();
});
