import { expectNoAxeViolations } from "./support/accessibility";
import { BUILD_LOG, chatter, lineWith } from "./support/logs";
import { layoutShifts, line, reader } from "./support/pages";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const button = (page, name) => page.getByRole("button", { name });
const shownRows = (page) => page.locator("[data-line]:visible");

async function copied(page) {
  await page.keyboard.press("Control+c");
  return page.evaluate(() => navigator.clipboard.readText());
}

const selectRows = (page, from, to) =>
  page.evaluate(
    (ids) => {
      const [first, last] = ids.map((id) => document.getElementById(Number(id) ? `L${id}` : id));
      getSelection().setBaseAndExtent(first, 0, last, last.childNodes.length);
    },
    [from, to],
  );

test("errors and warnings are counted and tinted, and buttons, keys and the strip go to them", async ({
  guest,
  page,
}) => {
  await reader(page).open((await guest.upload(BUILD_LOG)).key);
  const current = page.locator("[data-current]");
  await expect(button(page, "3 errors")).toBeVisible();

  await button(page, "Next error").click();
  await expect(current).toContainText("the cache is cold");
  await expect(current).toBeInViewport();
  await expect(current).toHaveAttribute("data-level", "E");
  await page.keyboard.press("e");
  await expect(current).toContainText("TS2322");
  await expect(button(page, "3 errors")).toContainText("2/3");
  await page.keyboard.press("Shift+E");
  await expect(current).toContainText("the cache is cold");
  await button(page, "Previous error").click();
  await expect(current).toContainText("exit code 2");

  // It is inside a folded section.
  await button(page, "1 warning").click();
  await expect(current).toContainText("deprecated");
  await expect(current).toBeInViewport();
  await expect(line(page, lineWith("redis-errors"))).not.toHaveAttribute("data-level");
  await expectNoAxeViolations(page);

  const ticks = await page.locator('[data-strip] [data-level="E"]').evaluate((path) => {
    const { x, y, width } = path.getBoundingClientRect();
    return [x + width / 2, y];
  });
  await page.mouse.click(...ticks);
  await expect(current).toContainText("the cache is cold");
  await expect(current).toBeInViewport();

  await reader(page).find("");
  await page.keyboard.type("we");
  await expect(page.getByRole("searchbox")).toHaveValue("we");
});

test("sections without a failure, library frames and repeats start folded, and nothing shifts", async ({
  guest,
  page,
}) => {
  await reader(page).open((await guest.upload(BUILD_LOG)).key);
  await page.locator("[data-strip]").waitFor();
  await expect(line(page, lineWith("checked"))).toBeInViewport();
  await expect(line(page, 2)).toBeHidden();
  expect(await layoutShifts(page)).toEqual([]);

  await button(page, "21 lines, at line 1").click();
  await expect(line(page, 2)).toBeInViewport();
  await button(page, "21 lines, at line 1").click();
  await expect(line(page, 2)).toBeHidden();

  await button(page, "Next error").click();
  await expect(button(page, /repeated lines/)).toHaveAttribute("aria-expanded", "false");
  await expect(shownRows(page).filter({ hasText: "waiting for" })).toHaveCount(1);
  await expect(line(page, lineWith("at warm"))).toBeVisible();
  await expect(line(page, lineWith("at layer5"))).toBeHidden();
  await expect(line(page, lineWith("emitted"))).toBeVisible();

  await button(page, "Jump to the end").click();
  await expect(shownRows(page).last()).toContainText("Clean up");
  await button(page, "Previous error").click();

  await button(page, "Unfold all").click();
  await expect(line(page, lineWith("at layer5"))).toBeVisible();
});

test("line links, Find, copying and printing ignore folding", async ({ guest, page }) => {
  const { key } = await guest.upload(BUILD_LOG);
  await reader(page).open(key);

  await selectRows(page, 1, 23);
  expect(await copied(page)).toBe(`${BUILD_LOG.split("\n", 23).join("\n")}\n`);
  await page.keyboard.press("Control+a");
  expect(await copied(page)).toBe(BUILD_LOG);

  await reader(page).find("removed charlie-charlie 282");
  await expect(page.locator("mark[aria-current]")).toBeInViewport();

  await page.goto(`/${key}#L2000`);
  await expect(line(page, 2000)).toBeInViewport();

  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const printed = await page.locator("pre[data-file], pre[data-file] ~ pre").allInnerTexts();
  expect(printed.join("").replaceAll("\n", "")).toBe(BUILD_LOG.replaceAll("\n", ""));
});

test("a selection that runs past a log's end takes all of its last fold", async ({
  guest,
  page,
}) => {
  const log = BUILD_LOG.trimEnd();
  const files = [
    { name: "build.log", content: log },
    { name: "notes.txt", content: "a note" },
  ];
  await reader(page).open((await guest.create({ files })).key);
  await page.locator("[data-strip]").waitFor();
  await selectRows(page, 23, "F2-L1");
  expect(await copied(page)).toBe(`${log.slice(log.indexOf("see https"))}\na note`);
});

test("the reader keeps their place when folds come back", async ({ guest, page }) => {
  const inside = chatter(2000, "built").map((text, n) => (n % 10 ? text : `npm warn ${text}`));
  const log = [...chatter(200, "read"), "##[group]Build", ...inside, "##[endgroup]"];
  const { key } = await guest.upload(
    [...log, ...chatter(400, "sent"), "Error: no disk"].join("\n"),
  );
  await reader(page).open(`${key}#level=warning`);
  await expect(shownRows(page).first()).toHaveId("L202");
  await page.mouse.wheel(0, 1500);
  await expect(line(page, 202)).not.toBeInViewport();
  const middle = await page.waitForFunction(
    () => document.elementFromPoint(innerWidth / 2, innerHeight / 2).closest("[data-line]")?.id,
  );
  await page.getByLabel("Filter by level").selectOption("All lines");
  await expect(line(page, Number((await middle.jsonValue()).slice(1)) + 1)).toBeInViewport();

  await button(page, "Fold again").click();
  await expect(button(page, "at line 201")).toHaveAttribute("aria-expanded", "false");
  await expect(line(page, 201)).toBeInViewport();
});

test("the likely cause takes the keyboard to its line", async ({ guest, page }) => {
  await reader(page).open((await guest.upload(BUILD_LOG)).key);
  await page.getByRole("link", { name: `Line ${lineWith("TS2322")}` }).press("Enter");
  await expect(line(page, lineWith("TS2322"))).toBeFocused();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 800 } });

  test("nothing is folded, and the counts are there", async ({ guest, page }) => {
    await page.goto(`/${(await guest.upload(BUILD_LOG)).key}`);
    await expect(line(page, 2)).toBeVisible();
    await expect(button(page, /at line/)).toHaveCount(0);
    await expect(page.locator("#F1 > header")).toContainText("3 errors");
    await expect(page.getByText(/^Log · /)).toBeVisible();
  });
});

test("the filter by level keeps lines' numbers and traces, and is in the link", async ({
  guest,
  page,
}) => {
  const { key } = await guest.upload(BUILD_LOG);
  await reader(page).open(key);
  await button(page, "1 warning").click();
  await expect(page.locator("[data-current]")).toBeInViewport();
  await page.getByLabel("Filter by level").selectOption("Errors only");
  await expect(shownRows(page)).toHaveCount(16);
  await expect(page).toHaveURL(/#level=error$/);
  await page.reload();

  await expect(shownRows(page)).toHaveCount(16);
  await expect(shownRows(page).first()).toHaveId(`L${lineWith("cache is cold")}`);
  await page.keyboard.press("Control+a");
  expect((await copied(page)).trimEnd().split("\n")).toHaveLength(16);

  await page.getByLabel("Filter by level").selectOption("Errors and warnings");
  await expect(shownRows(page).first()).toContainText("deprecated");
  await page.getByLabel("Filter by level").selectOption("All lines");
  await expect(line(page, lineWith("stopped"))).toBeAttached();

  const passing = ["##[group]Install", ...chatter(9, "linked"), "##[endgroup]", "done"];
  await reader(page).open(`${(await guest.upload(passing.join("\n"))).key}#level=error.`);
  await expect(page.getByText("No line of this file matches.")).toBeVisible();
});

test("JSON lines show as time, level and message, and open to their fields", async ({
  guest,
  page,
}) => {
  const records = chatter(30, "served").map((msg, n) =>
    JSON.stringify({ time: "2026-01-02T03:04:05Z", level: "info", msg, order: `o-${n + 1}-x` }),
  );
  const text = `${records.join("\n")}\nnot a record\n`;
  await reader(page).open((await guest.upload(text)).key);
  const first = "2026-01-02T03:04:05Z INFO  served bravo-bravo 1 from the registry\n";
  expect(await line(page, 1).textContent()).toBe(first);
  await expect(line(page, 31)).toHaveText("not a record");

  await line(page, 1).getByRole("button").click();
  expect(await line(page, 1).textContent()).toBe(`${first}order: o-1-x\n`);
  await expectNoAxeViolations(page);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(line(page, 2)).toContainText("order: o-2-x");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));

  await reader(page).find("o-20-x");
  await expect(line(page, 20).locator("mark")).toBeVisible();

  await button(page, /^Copy$/).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  await button(page, "Formatted").click();
  await expect(line(page, 1)).toHaveText(records[0]);
});

test("an address is one link through its colours, and tells its site nothing", async ({
  guest,
  page,
}) => {
  const text = "see \u001B[32mhttps://example.com\u001B[0m/guide?page=2. Or javascript:alert(1)\n";
  await reader(page).open((await guest.upload(text)).key);
  const link = line(page, 1).getByRole("link");
  await expect(link).toHaveText("https://example.com/guide?page=2");
  await expect(link).toHaveAttribute("href", "https://example.com/guide?page=2");
  await expect(link).toHaveAttribute("rel", "nofollow ugc noreferrer");
});

test("only a log's page loads the code for logs", async ({ guest, page }) => {
  async function scriptsOf(path) {
    await reader(page).open(path);
    return page.evaluate(async () => {
      const scripts = performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"));
      const bodies = scripts.map(async ({ name }) => (await fetch(name)).text());
      return (await Promise.all(bodies)).join("");
    });
  }
  const [note, log] = [await guest.upload("Just a note.\n"), await guest.upload(BUILD_LOG)];
  for (const route of ["", "embed/"]) {
    expect(await scriptsOf(route + note.key)).not.toContain("Unfold all");
    expect(await scriptsOf(route + log.key)).toContain("Unfold all");
  }
});

for (const width of [390, 1280]) {
  test(`at ${width} px the file's name stays in sight, and wrapped lines hang`, async ({
    guest,
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const files = [
      { name: "notes.txt", content: `${"word ".repeat(80)}\n${chatter(200, "noted").join("\n")}` },
      { name: "build.log", content: BUILD_LOG },
    ];
    await reader(page).open((await guest.create({ files })).key);
    const headers = page.locator("section[id] > header");
    await expect(headers.first()).toContainText("201 lines");
    const [first, second] = await line(page, 1).evaluate((row) => {
      const range = new Range();
      range.selectNodeContents(row.lastChild);
      return [...range.getClientRects()].filter((box) => box.width > 20).map(({ left }) => left);
    });
    expect(second).toBeGreaterThan(first);

    await page.mouse.wheel(0, 2000);
    await expect(line(page, 1)).not.toBeInViewport();
    await headers.getByTitle("notes.txt", { exact: true }).click({ trial: true });
    expect(await page.evaluate(() => scrollY)).toBe(2000);

    await button(page, "Jump to the end").click();
    await expect(headers.getByTitle("build.log", { exact: true })).toBeInViewport();
    await expect(headers.getByTitle("build.log", { exact: true })).toBeVisible();
    await expect(button(page, "Next error")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
