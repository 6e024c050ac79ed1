import { readFile } from "node:fs/promises";
import { expectNoAxeViolations } from "./support/accessibility";
import { newMember, signIn } from "./support/members";
import { link, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 390, height: 800 } });

test("an owner sees who came to a link and to a paste, and nobody else does", async ({
  page,
  site,
}) => {
  const { visitor, token, create } = await signedInOwner(page, site);
  const key = await create({ title: "Notes", content: "x" });
  const fields = JSON.stringify({ url: "https://example.com/" });
  const code = (await visitor.send("POST", "/api/v1/links", token, fields)).json.link_id;
  await page.goto("/mine");
  await link(page, "Links").click();
  await link(page, "Statistics").click();
  await expect(page.getByText("No visits yet")).toBeVisible();

  const regular = site.visitor();
  const fromNews = { referer: "https://news.example/item?id=1", "cf-ipcountry": "DE" };
  await regular.raw({ key });
  await regular.get(`/s/${code}`, fromNews);
  await regular.get(`/s/${code}`, fromNews);
  await site.visitor().get(`/s/${code}`);
  await site.visitor().get(`/s/${code}`, { "user-agent": "Slackbot-LinkExpanding 1.0" });
  const stored = async () => (await visitor.get(`/api/v1/links/${code}/stats`, token)).json;
  await expect.poll(stored, { timeout: 30_000 }).toMatchObject({ total: 3, bots: 1 });

  await page.reload();
  const rows = (name: string) => page.getByRole("table", { name }).locator("tbody tr");
  await expect(page.getByRole("definition")).toHaveText(["3", "2", "1"]);
  await expect(rows("Countries")).toHaveText(["Germany267%", "Unknown133%"]);
  await expect(rows("Referrers")).toHaveText(["news.example267%", "Direct or other133%"]);
  await expect(link(page, "news.example")).toHaveCount(0);
  await expect(page.getByRole("img", { name: /per minute/ })).toBeVisible();
  await expect(page.getByText("Time (UTC)")).toBeVisible();
  await expect(page.locator("main [style]")).toHaveCount(0);

  await link(page, "Days").click();
  await expect(page.getByText("Date (UTC)")).toBeVisible();
  await page.getByText("Show as a table").click();
  await expect(rows("Visits per day").first()).toContainText(/^\w{3} \d+, \d{4}/);
  await expectNoAxeViolations(page);
  const started = page.waitForEvent("download");
  await link(page, "Download CSV").click();
  expect(await readFile(await (await started).path(), "utf8")).toMatch(/^total,,3,1\r\n.*^day,/ms);

  await page.goto("/mine");
  await link(page, "1 visit").click();
  await expect(page.getByText(`/${key} Notes`)).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["1", "1", "0"]);

  await page.context().clearCookies();
  await signIn(page, await newMember(site, "admin"));
  for (const subject of [key, `s/${code}`, "s/never-made"]) {
    expect((await page.goto(`/stats/${subject}`))?.status()).toBe(404);
    await expect(page.getByText("You have no such paste or short link")).toBeVisible();
  }
});
