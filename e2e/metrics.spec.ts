import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectNoAxeViolations } from "./support/accessibility";
import { newMember, signIn } from "./support/members";
import { ADMIN_TOKEN, type Site } from "./support/site";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

const METRICS_TOKEN = "the-token-that-prometheus-sends";
const CLAMD_URL = onServices
  ? `tcp://127.0.0.1:${JSON.parse(process.env.E2E_SERVICES!).clamd}`
  : undefined;
const SIGNATURE_AGE = "offcut_clamav_signature_age_seconds";

async function scrape(site: Site) {
  const reply = await site.visitor().get("/metrics", bearer(METRICS_TOKEN));
  expect(reply).toHaveStatus(200);
  const lines = reply.text.split("\n").filter((line) => /^\w/.test(line));
  return { text: reply.text, series: Object.fromEntries(lines.map((line) => line.split(" "))) };
}

function expectPromtoolToPass(args: string, input?: string) {
  const options = { cwd: "deploy/monitoring", input, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync("promtool", args.split(" "), options);
  expect(status, `${stdout}${stderr}`).toBe(0);
}

test("without METRICS_TOKEN, the metrics are closed", async ({ guest }) => {
  expect(await guest.get("/metrics")).toHaveStatus(401);
  expect(await guest.get("/metrics", bearer(ADMIN_TOKEN))).toHaveStatus(401);
});

test("the metrics count what happened, name nobody, and hold all that monitoring uses @services", async ({
  startSite,
}) => {
  const site = await startSite({ METRICS_TOKEN, CLAMD_URL, GUEST_PASTES_PER_DAY: "1" });
  const guest = site.visitor();
  const paste = await guest.create({ content: "hello" });
  expect(await guest.tryCreate({ content: "one too many" })).toBeProblem(429);
  for (let read = 0; read < 3; read++) expect(await guest.raw(paste)).toServe("hello");
  expect(await guest.get(`/${paste.key}`)).toHaveStatus(200);
  expect(await guest.raw({ key: "aB3dE5gH7j" })).toHaveStatus(404);
  expect(await guest.get("/metrics", bearer("a guess"))).toHaveStatus(401);

  const { text, series } = await scrape(site);
  expect(series).toMatchObject({
    'offcut_cache_reads_total{result="hit"}': "2",
    'offcut_cache_reads_total{result="cold"}': "2",
    offcut_read_seconds_count: "2",
    offcut_write_seconds_count: "1",
    offcut_paste_bytes_sum: "5",
    'offcut_refusals_total{limit="GUEST_PASTES_PER_DAY"}': "1",
    'offcut_refusals_total{limit="VIEWS_PER_MINUTE"}': "0",
    'offcut_part_up{part="database"}': "1",
  });
  expect(text).not.toContain(paste.key);
  expect(text).not.toContain(guest.address);

  const exposed = Object.keys(series).map((name) => name.split("{")[0]);
  for (const file of ["alerts.yml", "dashboard.json"]) {
    const used = new Set(readFileSync(`deploy/monitoring/${file}`, "utf8").match(/offcut_\w+/g));
    if (!CLAMD_URL) used.delete(SIGNATURE_AGE);
    expect(used.size).toBeGreaterThan(5);
    expect(
      [...used].filter((name) => !exposed.includes(name)),
      file,
    ).toEqual([]);
  }
  if (onServices) expectPromtoolToPass("check metrics", text);
});

test("each alert fires when it should, and only then @services", () => {
  test.skip(!onServices, "only the run on services installs promtool");
  expectPromtoolToPass("check config --syntax-only prometheus.yml");
  expectPromtoolToPass("test rules alerts.test.yml");
});

test("a dead database takes its own figures out of the scrape, and no others @services", async ({
  startSite,
}) => {
  test.skip(!onServices, "the embedded database cannot be cut off");
  const site = await startSite({ METRICS_TOKEN, CLAMD_URL });
  site.storage.relays!.postgres.cut();

  const { series } = await scrape(site);
  expect(series).not.toHaveProperty("offcut_expiry_lag_seconds");
  expect(series).toMatchObject({
    'offcut_part_up{part="database"}': "0",
    offcut_read_seconds_count: "0",
    // The tests' ClamAV has none of the official signatures.
    [SIGNATURE_AGE]: "+Inf",
  });
});

test("an admin sees on a phone what needs attention", async ({ startSite, newStorage, page }) => {
  const storage = await newStorage();
  const site = await startSite({ CLAMD_URL: `unix:${storage.folder}/no-clamd` }, storage);
  expect(await site.visitor().get("/admin/health")).toHaveStatus(404);
  await page.setViewportSize({ width: 375, height: 740 });
  await signIn(page, await newMember(site, "admin"), site);
  await page.goto(`${site.url}/admin`);
  await page.getByRole("link", { name: "Health" }).click();

  const row = (region: string, hasText: string) =>
    page.getByRole("region", { name: region }).getByRole("listitem").filter({ hasText });
  await expect(page.getByText("Needs attention: ClamAV signatures.")).toBeVisible();
  await expect(row("The whole site", "Expiry lag").getByRole("img")).toHaveAccessibleName("Good");
  await expect(row("This server alone", "Slow reads")).toContainText("Too few reads");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await expectNoAxeViolations(page);
});
