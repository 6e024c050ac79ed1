import type { Page, Route } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { RACING_CLOCK } from "./support/clock.js";
import { withObject } from "./support/damage";
import { editor, storedText } from "./support/editor-page";
import { newMember, submitSignIn } from "./support/members";
import { myPastes } from "./support/my-pastes";
import { button, link, signedInOwner } from "./support/owner-pages";
import { reader } from "./support/pages";
import { expect, test } from "./support/test";

test("a guest signs in and claims what this browser made @services", async ({ page, site }) => {
  const form = editor(page);
  await form.open();
  await form.title.fill("From before");
  await form.text.fill("guest words");
  const { key } = await form.submit();
  await expect(form.ownBar).toBeVisible();

  await link(page, "Sign in").click();
  await submitSignIn(page, await newMember(site));
  await expect(page.getByText("This browser made 1 paste as a guest")).toBeVisible();
  await expect(page.getByRole("banner").getByRole("link", { name: "Account" })).toBeVisible();
  await expectNoAxeViolations(page);
  await button(page, "Add to my account").click();

  await expect(page.getByRole("listitem")).toHaveText([/From before/]);
  await expect.poll(() => storedText(page)).not.toContain(key);
  await expectNoAxeViolations(page);
});

test("a member pages through their pastes, and deletes a whole page", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  await owner.create({ title: "Oldest", content: "x" });
  await Promise.all(Array.from({ length: 50 }, () => owner.create({ content: "x" })));
  const rows = page.getByRole("listitem");

  await page.goto("/mine");
  await expect(rows).toHaveCount(50);
  await link(page, "Older").click();
  await expect(rows).toHaveText([/Oldest/]);

  await editor(page).open("/mine");
  await rows.nth(4).getByRole("checkbox").click();
  await rows
    .nth(1)
    .getByRole("checkbox")
    .click({ modifiers: ["Shift"] });
  await expect(page.getByText("4 selected")).toBeVisible();
  await expect(button(page, "Unpin")).toBeHidden();
  await button(page, "Clear the selection").click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);

  await page.getByLabel("Select all on this page").check();
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog", { name: "Delete 50 pastes?" })).toBeVisible();
  await expectNoAxeViolations(page);
  await button(page, "Delete for good").click();
  await expect(page.getByText("Deleted 50 pastes.")).toBeVisible();
  await expect(rows).toHaveText([/Oldest/]);
});

const overflow = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test("rows are dense, tell pastes apart, and keep any text in its place", async ({
  page,
  site,
}) => {
  const owner = await signedInOwner(page, site);
  const list = myPastes(page);
  const markup = "<img src=x onerror=alert(1)>";
  await Promise.all(Array.from({ length: 16 }, () => owner.create({ content: "x" })));
  await owner.create({ content: "x", tags: ["ops", "incident-2026-12", "customer/acme"] });
  await owner.create({ content: "\n\nnpm ERR! missing script\n", ttl_seconds: 3600 });
  await owner.create({ files: [{ name: "app.py", content: "import os" }] });
  await owner.create({ content: "the launch code", password: "open sesame" });
  await owner.create({
    title: `${markup} שלום ${"W".repeat(60)}`,
    content: "x",
    visibility: "private",
    tags: Array.from({ length: 20 }, (_, index) => `${index}${"w".repeat(40)}`),
  });

  await page.setViewportSize({ width: 1280, height: 800 });
  await list.open();
  await expect(list.rows.nth(0)).toContainText(markup);
  await expect(list.rows.nth(1)).toHaveText(/^Untitled.*Password/);
  await expect(list.rows.nth(2)).toHaveText(/^app\.py.*import os.*Python9 bytes0 visitsjust now/);
  await expect(list.rows.nth(3)).toHaveText(/^npm ERR! missing script.*Expires in 1 hour/);
  await expect(list.rows.nth(17)).toBeInViewport({ ratio: 1 });
  await expectNoAxeViolations(page);

  for (const width of [1280, 390, 320]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await overflow(page)).toBe(0);
    const heights = await list.rows.evaluateAll((rows) => rows.map((row) => row.clientHeight));
    expect(Math.max(...heights) - Math.min(...heights)).toBeLessThan(3);
    const tags = list.rows.nth(4).locator("a[href*='tag=']");
    const cutOff = await tags.evaluateAll((all) => all.map((a) => a.scrollWidth - a.clientWidth));
    expect(Math.max(...cutOff)).toBe(0);
  }
  for (const target of await list.rows.first().locator("label, button, [title=Statistics]").all()) {
    const { width, height } = (await target.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await expectNoAxeViolations(page);
});

test("a result marks its match, and opens on that line", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const list = myPastes(page);
  const filler = "a plain line\n\n".repeat(15_000);
  await owner.create({ title: "Zebra crossing", content: "x" });
  await owner.create({ title: "Tagged", content: "x", tags: ["a", "b", "c", "zebras"] });
  await owner.create({ title: "Named", files: [{ name: "zebra.txt", content: "x" }] });
  const places = {
    L30001: { title: "Deep", content: `${filler}a ZebraFault\n${filler}` },
    "F2-L30001": {
      title: "Second",
      files: [
        { name: "a.log", content: filler },
        { name: "b.log", content: `${filler}a ZebraFault\n` },
      ],
    },
    L2001: {
      title: "Notes",
      language: "markdown",
      content: `${"# Hi\n\n".repeat(1000)}a ZebraFault`,
    },
  };
  for (const fields of Object.values(places)) await owner.create(fields);

  await list.open();
  await list.box.fill("zebra");
  await expect(list.marks).toHaveText(["Zebra", "Zebra", "Zebra", "zebra", "zebra", "Zebra"]);
  await expect(list.rows.nth(1)).toContainText("b.log Line 30001a ZebraFault");
  await expect(list.status).toHaveText("6 pastes found.");
  await expectNoAxeViolations(page);

  for (const [id, { title }] of Object.entries(places)) {
    await link(page, title).click();
    await expect(page).toHaveURL(new RegExp(`#${id}$`));
    await expect(reader(page).files.getByText("a ZebraFault")).toBeInViewport();
    await page.goBack();
    await expect(list.box).toHaveValue("zebra");
    await expect(link(page, title)).toBeFocused();
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a match beyond the page's start is found in the raw text", async ({ page, site }) => {
    const owner = await signedInOwner(page, site);
    const content = `${"a plain line\n".repeat(9000)}a ZebraFault, re-run\n`;
    await owner.create({ content, burn_after_reading: true });
    await owner.create({
      visibility: "private",
      files: [
        { name: "a.log", content: "x" },
        { name: "b #1.log", content },
      ],
    });

    await page.goto("/mine?q=brafa+re-r");
    await expect(myPastes(page).rows).toHaveCount(2);
    await link(page, "Find in raw text").click();
    await expect(page.locator("pre")).toContainText("ZebraFault");
    expect(await page.locator("pre").textContent()).toBe(
      `${"a plain line\n".repeat(5)}a ZebraFault, re-run\n`,
    );

    await owner.create({ content: content.replaceAll("\n", "\r").replace("Zebra", "Okapi") });
    await page.goto("/mine?q=okapi");
    await link(page, "Find in raw text").click();
    await expect(page.locator("pre")).toContainText("OkapiFault");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100_000);
  });
});

test("results come as you type, and keys move through them", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const list = myPastes(page);
  const first = await owner.create({ title: "First", content: "a quokka", tags: ["zoo"] });
  await owner.create({ title: "Second", content: "a quokka" });
  await owner.create({ title: "Third", content: "a wombat" });
  await list.open();
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();

  // The list may start listening for keys a moment after the page's other scripts.
  await expect(async () => {
    await page.keyboard.press("/");
    await expect(list.box).toBeFocused({ timeout: 1000 });
  }).toPass();
  await page.keyboard.type("qu");
  await expect(list.names).toHaveText(["Second", "First"]);
  await page.keyboard.type("ka");
  await expect(list.status).toHaveText("Nothing matches.");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("o");
  await expect(page).toHaveURL("/mine?q=quoka");
  await page.keyboard.type("k");
  await expect(list.marks).toHaveText(["quokka", "quokka"]);
  expect(await entries()).toBe(before + 1);

  await link(page, "zoo").click();
  await expect(list.names).toHaveText(["First"]);
  await expect(page).toHaveURL("/mine?q=quokka&tag=zoo");
  await page.reload();
  await editor(page).ready();
  await expect(list.choice("Tag")).toHaveValue("zoo");
  await page.goBack();
  await expect(list.names).toHaveText(["Second", "First"]);
  await expect(list.choice("Tag")).toHaveValue("");

  const steps = [
    ["/", list.box],
    ["ArrowDown", list.names.first()],
    ["ArrowUp", list.box],
    ["ArrowDown", list.names.first()],
    ["Escape", list.box],
    ["ArrowDown", list.names.first()],
    ["ArrowDown", list.names.last()],
    ["Space", list.names.last()],
  ] as const;
  for (const [key, focused] of steps) {
    await page.keyboard.press(key);
    await expect(focused).toBeFocused();
  }
  await expect(page.getByLabel("Select First")).toBeChecked();
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`/${first}#L1`);
});

test("the screen never passes old results off as new ones", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const list = myPastes(page);
  await owner.create({ title: "Quokka", content: "x" });
  await Promise.all(Array.from({ length: 30 }, () => owner.create({ content: "x" })));
  await page.setViewportSize({ width: 1280, height: 400 });

  await list.open();
  await list.rows.last().scrollIntoViewIfNeeded();
  await page.keyboard.press("ArrowDown");
  await expect(list.names.and(page.locator(":focus"))).toBeInViewport();
  await expect(list.rows.first()).not.toBeInViewport();

  const held: Route[] = [];
  await page.route("/api/mine?*", (route) => void held.push(route));
  async function answer(words: string): Promise<void> {
    const asking = () => held.findLast((route) => route.request().url().includes(`q=${words}&`));
    await expect.poll(asking).toBeDefined();
    await asking()!.continue();
    held.length = 0;
  }
  await page.keyboard.type("/quokka");
  await page.keyboard.press("ArrowDown");
  await expect(list.box).toBeFocused();
  await answer("quokka");
  await expect(link(page, "Quokka")).toBeFocused();

  await list.box.fill("wombat");
  await answer("wombat");
  await expect(list.status).toHaveText("Nothing matches.");
  await list.box.fill("quokka");
  await expect(list.status).toBeEmpty();
  await answer("quokka");
  await expect(list.status).toHaveText("1 paste found.");
  await expect(list.box).toBeFocused();

  await list.tick("Quokka");
  await list.box.fill("numbat");
  await button(page, "Delete").click();
  await answer("numbat");
  await expect(list.rows).toHaveCount(0);
  await page.keyboard.press("/");
  await expect(list.box).toBeFocused();
});

test("only the newest search is answered, and one that fails says so", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const list = myPastes(page);
  const quokka = await owner.create({ title: "Quokka", content: "x" });
  await owner.create({ title: "Wombat", content: "バス" });
  await page.clock.install();

  // What is typed before the script has started is searched for too.
  let release!: () => void;
  const typed = new Promise<void>((resolve) => (release = resolve));
  await page.route("/_next/**/*.js", (route) => typed.then(() => route.continue()));
  await page.goto("/mine", { waitUntil: "commit" });
  await list.box.fill("wom");
  release();
  await expect(list.names).toHaveText(["Wombat"]);
  await list.box.press("Escape");
  await expect(list.rows).toHaveCount(2);

  const asked: (string | null)[] = [];
  const answers: Record<string, (route: Route) => unknown> = {
    slow: () => {},
    cut: (route) => route.abort(),
  };
  await page.route("/api/mine?*", (route) => {
    const words = new URL(route.request().url()).searchParams.get("q");
    asked.push(words);
    return answers[words ?? ""] ? answers[words!](route) : route.continue();
  });

  await list.tick("Quokka", "Wombat");
  await list.box.fill("slow");
  await expect.poll(() => asked).toEqual(["slow"]);
  const aborted = page.waitForEvent("requestfailed");
  await list.box.selectText();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", {
    text: "ばs",
    selectionStart: 2,
    selectionEnd: 2,
  });
  expect((await aborted).url()).toContain("q=slow");
  await page.clock.runFor(1000);
  await browser.send("Input.insertText", { text: "バス" });
  await expect(list.names).toHaveText(["Wombat"]);
  expect(asked).toEqual(["slow", "バス"]);

  await editor(page).deletePaste();
  await expect(page.getByText("Deleted 1 paste.")).toBeVisible();
  await expect(list.status).toHaveText("Nothing matches.");
  await expect(list.box).toHaveValue("バス");
  expect(await owner.raw(quokka)).toServe("x");

  await list.box.fill("cut");
  await expect(list.error).toContainText("could not be reached");
  await expect(list.status).toBeEmpty();
  delete answers.cut;
  await button(page, "Try again").click();
  await expect(list.status).toHaveText("Nothing matches.");

  await page.context().clearCookies();
  await list.box.fill("quokka");
  await expect(list.error).toContainText("Your session has ended");
  await link(page, "Sign in and come back").click();
  await submitSignIn(page, owner.member);
  await expect(list.names).toHaveText(["Quokka"]);
  await expect(list.box).toHaveValue("quokka");
});

test("the list's JSON goes to its own page alone, and into no cache", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  await owner.create({ title: "Quokka", content: "x" });
  const headers = { "x-offcut-editor": "1" };

  const own = await page.request.get("/api/mine", { headers });
  expect(await own.text()).toContain("Quokka");
  expect(own.headers()["cache-control"]).toBe("private, no-store");
  expect(own.headers()).not.toHaveProperty("access-control-allow-origin");
  expect((await page.request.get("/api/mine")).status()).toBe(403);
  expect(await site.visitor().get("/api/mine", headers)).toHaveStatus(401);
});

test("a search that ran out of time goes on, and claims no more than it knows", async ({
  browser,
  page,
  startSite,
}) => {
  const site = await startSite(RACING_CLOCK);
  const owner = await signedInOwner(page, site, "admin");
  // Each has every trigram of "abcd", "klmn" and "wxyz", so a search must open it.
  const near = "abc bcd klm lmn wxy xyz";
  await owner.create({ title: "Old", content: `${near} abcd` });
  for (let made = 0; made < 64; made += 16)
    await Promise.all(Array.from({ length: 16 }, () => owner.create({ content: near })));
  await owner.create({ title: "Pinned", content: `${near} abcd klmn`, pinned: true });
  const broken = await withObject(site.storage, async () => ({
    key: await owner.create({ content: "quokka", visibility: "private" }),
  }));
  const goOn = (tab: Page) => link(tab, "Keep searching").click();

  const list = myPastes(page);
  await list.open(`${site.url}/mine?q=abcd`);
  await expect(list.status).toHaveText("The search ran out of time, with 1 paste found so far.");
  await expectNoAxeViolations(page);
  const continued = page.waitForResponse(/api\/mine/);
  await goOn(page);
  await continued;
  await expect(page.locator("[data-loading=true]")).toHaveCount(0);
  await goOn(page);
  await expect(list.names).toHaveText(["Pinned", "Old"]);
  await expect(list.status).toHaveText("2 pastes found.");
  await button(page, "Pin Old").click();
  await expect(button(page, "Pin Old")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Pin Old").click();
  await expect(button(page, "Pin Old")).toHaveAttribute("aria-pressed", "false");

  const storageState = await page.context().storageState();
  const plain = await (
    await browser.newContext({ storageState, javaScriptEnabled: false })
  ).newPage();
  for (const [words, end] of [
    ["wxyz", "Nothing matches."],
    ["klmn", "No more matches."],
  ]) {
    await plain.goto(`${site.url}/mine?q=${words}`);
    do {
      await expect(myPastes(plain).status).toContainText("ran out of time");
      await plain.goto(site.url + (await link(plain, "Keep searching").getAttribute("href")));
    } while (await link(plain, "Keep searching").isVisible());
    await expect(myPastes(plain).status).toHaveText(end);
  }
  await plain.context().close();

  await broken.lose();
  await list.box.fill("quokka");
  await expect(list.status).toContainText("The text of 1 paste is damaged");
  await expect(list.status).not.toContainText("Nothing matches");
});

test("a search of links marks its match, goes on, and says when it is refused", async ({
  page,
  startSite,
}) => {
  const site = await startSite(RACING_CLOCK);
  const { visitor, token } = await signedInOwner(page, site, "admin");
  const list = myPastes(page);
  async function shorten(path: string, alias?: string): Promise<void> {
    const headers = { ...token, "content-type": "application/json" };
    const body = JSON.stringify({ url: `https://example.com/${path}`, alias });
    expect(await visitor.send("POST", "/api/v1/links", headers, body)).toHaveStatus(201);
  }
  await shorten(`${"guide/".repeat(50)}abcd`, "my-abcd");
  for (let made = 0; made < 64; made += 16)
    await Promise.all(Array.from({ length: 16 }, () => shorten("abc/bcd")));
  await page.setViewportSize({ width: 390, height: 1000 });

  await page.goto(`${site.url}/links?q=abcd`);
  await expect(list.status).toHaveText("The search ran out of time, with nothing found so far.");
  do await page.goto(site.url + (await link(page, "Keep searching").getAttribute("href")));
  while (await link(page, "Keep searching").isVisible());
  await expect(list.marks).toHaveText(["abcd", "abcd"]);
  await expect(list.marks.last()).toBeInViewport({ ratio: 1 });

  await page.goto(`${site.url}/links?q=${"a".repeat(201)}`);
  await expect(list.error).toContainText("at most 200 characters");
  await expect(page.getByRole("main")).not.toContainText(/Nothing matches|No short links/);
});

/** The words as they are laid out, those that the style sheet writes included. */
async function renderedText(page: Page): Promise<string> {
  const browser = await page.context().newCDPSession(page);
  const { documents, strings } = await browser.send("DOMSnapshot.captureSnapshot", {
    computedStyles: [],
  });
  return documents[0]!.layout.text.map((index) => strings[index] ?? "").join("");
}

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("a tick is used once, the question counts, and the answer is in view @services", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      const doomed = await owner.create({ title: "Doomed", content: "x" });
      await Promise.all(Array.from({ length: 20 }, () => owner.create({ content: "x" })));
      const kept = await owner.create({ title: "Kept", content: "x" });
      await page.setViewportSize({ width: 390, height: 700 });
      await editor(page).open("/mine");
      await expect(button(page, "Delete")).toBeHidden();

      await page.getByLabel("Select Kept").check();
      await expect(button(page, "Apply")).toBeInViewport();
      await button(page, "Apply").click();
      await expect(page.getByText("Choose the new expiry first.")).toBeInViewport();
      await page.getByLabel("New expiry").selectOption("never");
      await button(page, "Apply").click();
      await expect(page.getByText("Changed the expiry of 1 paste.")).toBeInViewport();
      await expect(button(page, "Delete")).toBeHidden();

      await page.getByLabel("Select Doomed").check();
      await button(page, "Delete").click();
      expect(await renderedText(page)).toMatch(/Delete (the 1 selected|1 paste)\?/);
      await button(page, "Delete for good").click();

      await expect(page.getByText("Deleted 1 paste.")).toBeInViewport();
      expect(await owner.raw(doomed)).toHaveStatus(404);
      expect(await owner.raw(kept)).toServe("x");
    });

    test("a member searches, filters, and changes several pastes at once", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      await page.goto("/mine");
      await expect(link(page, "Start a new paste")).toBeVisible();
      const first = await owner.create({ title: "First", content: "a quokka" });
      await owner.create({ title: "Second", content: "a quokka", visibility: "private" });
      await owner.create({ title: "Third", content: "a wombat" });
      const rows = page.getByRole("listitem");
      await page.reload();
      await expect(rows).toHaveText([/Third/, /Second.*Private/, /First/]);

      await page.getByRole("searchbox").fill("quokka");
      await button(page, "Search").click();
      await expect(rows).toHaveText([/Second/, /First/]);
      await page.getByLabel("Visibility").selectOption("Public");
      await button(page, "Search").click();
      await link(page, "Search without the filters").click();
      await expect(rows).toHaveText([/Second/, /First/]);
      await myPastes(page).search("numbat");
      await link(page, "Show all pastes").click();
      await expect(rows).toHaveCount(3);

      await page.getByLabel("Select First").check();
      await page.getByLabel("Select Third").check();
      await page.getByLabel("New expiry").selectOption("1w");
      await button(page, "Apply").click();
      await expect(rows.filter({ hasText: "Expires in 7 days" })).toHaveText([/Third/, /First/]);

      await page.getByLabel("Select First").check();
      await page.getByLabel("Select Third").check();
      await editor(page).deletePaste();
      await expect(rows).toHaveText([/Second/]);
      expect(await owner.raw(first)).toHaveStatus(404);
      expect(site.log).not.toContain("quokka");
    });

    test("a member pins, tags, filters and sorts", async ({ page, site }) => {
      const owner = await signedInOwner(page, site);
      const list = myPastes(page);
      await owner.create({ title: "Small", content: "x", language: "python" });
      await owner.create({ title: "Large", content: "x".repeat(99), password: "open sesame" });
      await owner.create({ title: "Medium", content: "xxx", visibility: "public" });
      const expectOrder = (...names: string[]) =>
        expect(list.names.locator("strong")).toHaveText(names);
      async function choose(name: string, option: string): Promise<void> {
        await list.choice(name).selectOption({ label: option });
        if (!javaScriptEnabled) await button(page, "Search").click();
      }

      await list.open("/mine?q=&visibility=&protection=password");
      await expectOrder("Large");
      await choose("Protection", "Any protection");
      await choose("Order", "Largest first");
      await expectOrder("Large", "Medium", "Small");

      await list.tick("Medium");
      await button(page, "Pin Small").click();
      await expectOrder("Small", "Large", "Medium");
      await list.tick("Large");
      await list.tags.fill("x".repeat(51));
      await list.tags.press("Enter");
      await expect(list.error).toContainText("longer than 50 characters");
      await expect(list.tags).toHaveValue("x".repeat(51));
      await list.tags.fill("Work, #ops");
      await list.tags.press("Enter");
      await expect(page.getByText("Tagged 2 pastes.")).toBeVisible();
      await choose("Tag", "ops");
      await expectOrder("Large", "Medium");

      await list.tick("Medium");
      await button(page, "Pin").click();
      await expectOrder("Medium", "Large");
      await list.tick("Medium");
      await expect(button(page, "Pin")).toBeHidden();
      await expect(button(page, "Unpin")).toBeVisible();
      await list.tags.fill("ops");
      await button(page, "Remove tag").click();
      await expectOrder("Large");

      await choose("Tag", "Any tag");
      await choose("Language", "Python");
      await expectOrder("Small");
      await page.reload();
      await expectOrder("Small");
      await expect(list.choice("Order")).toHaveValue("largest");

      await list.open("/mine?sort=sideways");
      await expect(list.error).toContainText(/sort/i);
      await list.search("medium");
      await expectOrder("Medium");
    });
  });
}
