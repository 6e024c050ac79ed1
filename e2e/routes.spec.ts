import { readFileSync } from "node:fs";
import { reader } from "./support/pages";
import { expect, test } from "./support/test";

test("all that a paste's page loads comes from the cache the second time", async ({
  guest,
  page,
}) => {
  const paste = await guest.create({ content: "print('hello')", language: "python" });
  const loaded = new Set<string>();
  page.context().on("request", (request) => loaded.add(new URL(request.url()).pathname));
  await page.goto(`/${paste.key}`, { waitUntil: "networkidle" });
  expect(await reader(page).texts()).toEqual(["print('hello')"]);
  expect([...loaded]).toContain("/icon.svg");

  for (const path of loaded) {
    await guest.get(path);
    const { headers } = await guest.get(path);
    expect(headers["x-cache"], path).toBe("HIT");
    if (path !== `/${paste.key}`) expect(headers["cache-control"], path).toMatch(/ max-age=[1-9]/);
  }
});

test("a path that is not public is a page that says so, without scripts too", async ({ guest }) => {
  const { key } = await guest.create({ content: "only at its own address" });
  for (const path of ["/nothing", "/rawXphp", `/${key}/more`, `/text/${key}`, "/upload"]) {
    const reply = await guest.get(path);
    expect(reply, path).toHaveStatus(404);
    expect(reply.text, path).toMatch(/<p[^>]*>There is nothing at this address/);
    expect(reply.headers["content-security-policy"], path).toContain("nonce-");
  }
  expect(await guest.send("POST", "/upload", {}, "text")).toHaveStatus(404);
});

test("Next's addresses for data are no second way to a page or a handler", async ({ guest }) => {
  const { key } = await guest.create();
  const data = `/_next/data/${readFileSync(".next/BUILD_ID", "utf8")}`;
  for (const path of [`${data}/${key}.json`, `${data}/text/${key}.json`, `${data}/nothing.json`])
    expect(await guest.get(path), path).toHaveStatus(404);
});
