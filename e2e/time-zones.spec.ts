import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { adminCommand } from "./support/admin";
import { clockAt } from "./support/clock.js";
import { sessionOf } from "./support/members";
import { link, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";
import { watchingMember } from "./support/visits";

test.use({ timezoneId: "Asia/Kathmandu" });

/** 23:50 on 9 March in Kathmandu. */
const EVENING = Date.parse("2031-03-09T18:05Z");
/** There it is now 10 March, while in UTC not even the hour has changed. */
const PAST_MIDNIGHT = Date.parse("2031-03-09T18:20Z");

function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  return errors;
}

test("a member's times, days and hours are those of their zone @services", async ({
  page,
  startSite,
}) => {
  const site = await startSite(clockAt(EVENING));
  const errors = errorsOf(page);
  const { member, visitor, token, create } = await signedInOwner(page, site);
  const key = await create({ content: "x" });
  await site.visitor().raw({ key });
  await site.stop();
  await site.start(clockAt(PAST_MIDNIGHT));
  await site.visitor().raw({ key });
  await site.visitor().raw({ key });
  await site.stop();
  await site.start(clockAt(PAST_MIDNIGHT + 60_000));

  const rows = page.getByRole("table", { name: /Visits per/ }).locator("tbody tr");
  const labels = page.locator("figure svg svg text");
  // This is the browser's first page, so the server has yet to learn its zone.
  await page.goto(`${site.url}/stats/${key}?period=day`);
  await expect(page.getByText("Date (Nepal Time)")).toBeVisible();
  await page.getByText("Show as a table").click();
  await expect(rows).toHaveText(["Mar 10, 203120", "Mar 9, 203110"]);
  await expect(labels).toHaveText(["Mar 1", "Mar 4", "Mar 7", "Mar 10"]);
  const started = page.waitForEvent("download");
  await link(page, "Download CSV").click();
  expect(await readFile(await (await started).path(), "utf8")).toContain(
    "day,2031-03-09T00:00:00.000+05:45,1,0\r\nday,2031-03-10T00:00:00.000+05:45,2,0\r\n",
  );

  await link(page, "Hours").click();
  await expect(labels).toHaveText(["15:00", "18:00", "21:00", "Mar 10"]);
  await page.getByText("Show as a table").click();
  await expect(rows).toHaveText(["Mar 10, 2031, 00:0020", "Mar 9, 2031, 23:0010"]);
  await link(page, "Minutes").click();
  await expect(labels).toHaveText(["23:50", "23:55", "Mar 10", "00:05"]);

  const series = async (query: string) =>
    (await visitor.get(`/api/v1/pastes/${key}/stats?period=day${query}`, token)).json.series;
  expect(await series("")).toEqual([{ start: "2031-03-09T00:00:00.000Z", visits: 3, bots: 0 }]);
  expect(await series("&time_zone=asia/kathmandu")).toEqual([
    { start: "2031-03-08T18:15:00.000Z", visits: 1, bots: 0 },
    { start: "2031-03-09T18:15:00.000Z", visits: 2, bots: 0 },
  ]);

  // After any page, the server's own HTML is right, so nothing changes before the reader's eyes.
  await page.context().clearCookies({ name: "offcut.zone" });
  await page.goto(`${site.url}/${key}`);
  await page.waitForFunction(() => document.cookie.includes("offcut.zone"));
  const history = `/edit/${key}/history`;
  expect(await (await page.request.get(site.url + history)).text()).toContain(
    ">Mar 9, 2031, 23:50</time>",
  );
  await page.goto(site.url + history);
  await expect(page.locator("time")).toHaveText("Mar 9, 2031, 23:50");
  const { cookie } = await sessionOf(visitor, member);
  const unknown = await visitor.get(history, { cookie: `${cookie}; offcut.zone=Mars/Olympus` });
  expect(unknown.text).toContain(">Mar 9, 2031, 18:05 UTC</time>");

  const { stdout } = await adminCommand(site.storage, { TZ: "Pacific/Auckland" })(["users"]);
  expect(stdout).toMatch(/^2031-03-10 /);

  await page.goto(`${site.url}/account`);
  await page.getByRole("button", { name: "Sign out", exact: true }).click();
  await expect(link(page, "Sign in")).toBeVisible();
  expect((await page.context().cookies()).map(({ name }) => name)).not.toContain("offcut.zone");
  expect(errors).toEqual([]);
});

test("a stranger sees their own time, and gets no cookie for it", async ({ page, site, guest }) => {
  const errors = errorsOf(page);
  const owner = await watchingMember(site);
  const { code, expires_at } = await owner
    .tryShorten({ ttl_seconds: 86_400 })
    .then(({ json }) => ({ ...json, code: json.link_id }));
  const clockIn = (iso: string, minutesAhead: number) =>
    new Date(Date.parse(iso) + minutesAhead * 60_000).toISOString().slice(11, 16);

  const html = await guest.get(`/s/${code}+`, { cookie: "offcut.zone=Asia/Tokyo" });
  expect(html.text).toContain(`, ${clockIn(expires_at, 0)} UTC</time>`);
  await page.goto(`/s/${code}+`);
  await expect(page.locator("time")).toHaveText(new RegExp(`, ${clockIn(expires_at, 345)}$`));
  await expect(page.locator("time")).toHaveCSS("opacity", "1");

  await page.goto(`/${(await guest.create({ content: "x", ttl_seconds: 86_400 })).key}`);
  await expect(page.locator("time").last()).toHaveAttribute("title", /^Expires .* GMT\+5:45$/);
  expect(await page.context().cookies()).toEqual([]);
  expect(errors).toEqual([]);
});

test("a link's time left has its date, and an ended session leaves no zone behind", async ({
  page,
  site,
}) => {
  const errors = errorsOf(page);
  const { visitor, token } = await signedInOwner(page, site);
  const body = JSON.stringify({ url: "https://example.com/", ttl_seconds: 86_400 });
  await visitor.send("POST", "/api/v1/links", token, body);
  const cookies = async () => (await page.context().cookies()).map(({ name }) => name);

  await page.goto(`${site.url}/links`);
  await expect.poll(cookies).toContain("offcut.zone");
  await expect(page.getByText("Expires in 1 day")).toHaveAttribute("title", / GMT\+5:45$/);

  await page.context().clearCookies({ name: "offcut.session" });
  await page.goto(`${site.url}/about`);
  await expect.poll(cookies).not.toContain("offcut.zone");
  expect(errors).toEqual([]);
});

test("statistics for a zone that does not exist are refused", async ({ site }) => {
  const { visitor, auth, create } = await watchingMember(site);
  const { key } = await create();
  for (const zone of ["", "Berlin", "+05:07", "UTC\0", "x".repeat(2000)]) {
    const query = new URLSearchParams({ time_zone: zone });
    const reply = await visitor.get(`/api/v1/pastes/${key}/stats?${query}`, auth);
    expect(reply, zone).toBeProblem(400);
    expect(reply.json.detail).toContain("such as Europe/Berlin");
  }
});
