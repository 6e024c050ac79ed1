import type { Page } from "@playwright/test";
import { expectNoAxeViolations } from "./support/accessibility";
import { apiMember } from "./support/api-member";
import { startHosted } from "./support/hosted";
import { signIn } from "./support/members";
import { reader } from "./support/pages";
import { actions } from "./support/reader-actions";
import { expect, test } from "./support/test";
import type { Visitor } from "./support/visitor";

const fenced = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\`\n\n`;
const FILLER = "Some words.\n\n".repeat(60);
const DIAGRAM = fenced("mermaid", "flowchart LR\n  Paste --> Link");
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

async function open(page: Page, guest: Visitor, content: string, hash = "") {
  await page.goto(`/${(await guest.create({ content, language: "markdown" })).key}${hash}`);
  return page.getByRole("article");
}

const diagramOf = (page: Page) => page.getByRole("img", { name: /^Diagram/ });

/** What the page and its workers ask for, and what its policy has had to refuse. */
function watch(page: Page) {
  const seen = { asked: [] as string[], refused: [] as string[] };
  page.context().on("request", (request) => seen.asked.push(request.url()));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) seen.refused.push(message.text());
  });
  return seen;
}

async function expectTypesetAndDrawn(page: Page): Promise<void> {
  await expect(diagramOf(page)).not.toHaveJSProperty("naturalWidth", 0);
  await expect(page.locator("math mfrac")).toBeAttached();
  await page.waitForFunction(() =>
    [...document.fonts].some(({ family, status }) => /KaTeX/.test(family) && status === "loaded"),
  );
}

test("a README opens rendered, and loads neither maths nor diagrams", async ({ guest, page }) => {
  const { asked } = watch(page);
  const code = 'const greeting = "hi";\n\tgreet(greeting);';
  const article = await open(
    page,
    guest,
    `---\nlicence: MIT\n---\n# Shop :rocket:\n\nFrom $5 to $10 &copy; ~~old~~ <kbd>Ctrl</kbd>\n
> [!WARNING]\n> Mind the gap.\n\n- [x] ship\n\n|a|\n|-:|\n|1|\n\n${fenced("js", code)}
<details><summary>Why</summary>\n\nBecause **so**.\n\n</details>`,
  );

  await expect(article.getByRole("heading")).toHaveText("Shop 🚀");
  await expect(article.getByRole("row", { name: "licence MIT" })).toBeVisible();
  await expect(article).toContainText("From $5 to $10 © old Ctrl");
  await expect(article.locator("[data-alert]")).toHaveText("Warning Mind the gap.");
  await expect(article.getByRole("checkbox")).toBeChecked();
  await expect(article.locator('pre [data-tone="green"]')).toHaveText('"hi"');
  await expect(article.getByText("Because")).toBeHidden();
  await article.getByText("Why").click();
  await expect(article.getByText("Because")).toBeVisible();

  await article.getByRole("button", { name: "Copy code" }).click();
  await expect(article.getByText("Copied")).toBeAttached();
  expect(await actions(page).clipboard()).toBe(code);
  expect(asked.filter((url) => /\/(typeset|maths|diagram)-|KaTeX/.test(url))).toEqual([]);
  await expectNoAxeViolations(page);
});

test("headings and footnotes are reached by their links, also from outside", async ({
  guest,
  page,
}) => {
  const article = await open(
    page,
    guest,
    `[Down](#größe) Said.[^n]\n\n${FILLER}## Größe\n\n${FILLER}<details>\n\n## Folded\n\n</details>\n\n${FILLER}[^n]: Note`,
    "#größe",
  );
  const heading = article.getByRole("heading", { name: "Größe" });
  await expect(heading).toBeInViewport();

  // The address names it already.
  await article.getByRole("link", { name: "Down" }).click();
  await expect(heading).toBeInViewport();

  await article.getByRole("link", { name: "1", exact: true }).click();
  await expect(article.getByText("Note ↩")).toBeInViewport();
  await article.getByRole("link", { name: "Back to reference 1" }).click();
  await expect(article.getByText("Said.")).toBeInViewport();

  await page.evaluate(() => (location.hash = "#folded"));
  await expect(article.getByRole("heading", { name: "Folded" })).toBeInViewport();
});

test("no script runs, and nothing that a text names is loaded", async ({ guest, page, site }) => {
  const { asked, refused } = watch(page);
  // The page's policy would let this address through.
  const pixel = `${site.url}/pixel.png`;
  const script = "<script>document.title = 'ran'</script>";
  const diagram = `---\nconfig:\n  securityLevel: loose\n  themeCSS: "@import url(${pixel}); * { fill: url(${pixel}) }"\n---
flowchart LR\n  A["<img src='${pixel}'>"] --> B@{ img: "${pixel}", w: 40, h: 40 }`;

  const article = await open(
    page,
    guest,
    `# location\n\n${script}\n\n![chart](${pixel}) [run](javascript:void(0)) [near](dl/x) ![](/pixel.png)\n
<picture><source srcset="${pixel}"><img srcset="${pixel}" onerror="document.title = 'ran'"></picture>
<video src="${pixel}" poster="${pixel}"></video><object data="${pixel}"></object><input type="image" src="${pixel}">
<link rel="stylesheet" href="${pixel}"><svg><image href="${pixel}"/></svg><iframe src="${pixel}"></iframe>
<table background="${pixel}"><td style="background: url(${pixel})">x</table><style>@import "${pixel}";</style>\n
$\\includegraphics{${pixel}} \\href{${pixel}}{x}$\n\n${fenced("mermaid", diagram)}`,
  );

  await expect(diagramOf(page)).not.toHaveJSProperty("naturalWidth", 0);
  await expect(article).toContainText(script);
  await expect(article.locator("script, iframe, #location, img:not(figure *)")).toHaveCount(0);
  await expect(article.getByRole("link")).toHaveText(["Image: chart"]);
  await expect(article.getByRole("link")).toHaveAttribute("rel", "noreferrer nofollow ugc");
  await expect(page).not.toHaveTitle("ran");
  expect(
    asked.filter((url) => url.startsWith("http") && !url.includes("/_reader/")).join(),
  ).not.toContain("pixel");
  expect(refused).toEqual([]);
});

test("maths and diagrams are drawn, light and dark, and a bad one says why", async ({
  guest,
  page,
}) => {
  const { refused } = watch(page);
  const huge = `flowchart LR\n${"  A --> B\n".repeat(6000)}`;
  const article = await open(
    page,
    guest,
    `$\\frac12$\n\n${fenced("math", "\\nosuch")}${DIAGRAM}${fenced("mermaid", "flowchart LR\n  A -->")}${fenced("mermaid", huge)}`,
  );

  await expectTypesetAndDrawn(page);
  await expect(article).toContainText("Undefined control sequence: \\nosuch");
  await expect(article.getByText("This diagram is shown as code.")).toHaveText([
    /line 2/,
    /too large/,
  ]);

  const shown = () => diagramOf(page).evaluate((image: HTMLImageElement) => image.currentSrc);
  const light = await shown();
  expect(light).toContain("Paste");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(shown).not.toBe(light);
  expect(refused).toEqual([]);

  await open(page, guest, fenced("mermaid", "%%{init: {'theme':'forest'}}%%\ngraph LR\n  A --> B"));
  await expect(page.getByRole("figure")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("they are drawn in an embed, and on a closed site under plain `next start`", async ({
  guest,
  newStorage,
  page,
}) => {
  const paste = { content: `$\\frac12$\n\n${DIAGRAM}`, language: "markdown" };
  await page.goto(`/embed/${(await guest.create(paste)).key}`);
  await expectTypesetAndDrawn(page);

  using closed = await startHosted(".", { ...(await newStorage()).settings, READERS: "members" });
  const member = await apiMember(closed);
  await signIn(page, member, closed);
  await page.goto(`${closed.url}/${(await member.create(paste)).key}`);
  await expectTypesetAndDrawn(page);
});

for (const password of [undefined, "right"]) {
  test(`the paste's own pictures and files are found ${password ? "behind a password" : "by name"}`, async ({
    page,
    site,
  }) => {
    const readme = `![a](shot.png) ![b](./my%20shot.png) <img alt="c" src="img/shot.png" width="40"> ![d](gone.png)\n
[Guide](guide.md#install) [Code](./run.sh#L2)\n\n## Install\n\n${FILLER}`;
    const files = [
      { name: "README.md", content: readme },
      { name: "guide.md", content: `${FILLER}## Install\n\n${FILLER}` },
      { name: "run.sh", content: "one\ntwo\n" },
      ...["shot.png", "my shot.png"].map((name) => ({ name, content_base64: PIXEL })),
    ];
    await page.goto(`/${(await (await apiMember(site, "paid")).create({ files, password })).key}`);
    if (password) {
      await reader(page).password.fill(password);
      await reader(page).unlock.click();
    }
    const [first, second] = [0, 1].map((nth) => page.getByRole("article").nth(nth));

    for (const name of ["a", "b", "c"])
      await expect(first.getByRole("img", { name })).toHaveJSProperty("naturalWidth", 1);
    await expect(first).toContainText("Image: d");
    await second.waitFor();
    await first.getByRole("link", { name: "Guide" }).click();
    await expect(second.getByRole("heading", { name: "Install" })).toBeInViewport();
    await first.getByRole("link", { name: "Code" }).click();
    await expect(page.locator("#F3-L2")).toBeInViewport();
  });
}

test("nothing wide overflows a phone's screen", async ({ guest, page }) => {
  const word = "w".repeat(300);
  await page.setViewportSize({ width: 390, height: 720 });

  const article = await open(
    page,
    guest,
    `${fenced("mermaid", "flowchart LR\n  A --> B --> C --> D --> E --> F --> G --> H")}# ${word}\n\n${word} \`${word}\`\n\n- ${word}\n\n|${word}|\n|-|\n\n    ${word}\n\n$$${word}$$`,
  );

  await diagramOf(page).waitFor();
  for (const box of [article, page.locator("html")]) {
    expect(await box.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  }
});

test("half a megabyte is rendered to its end", async ({ guest, page }) => {
  const section = `## Part\n\n${"Some words. ".repeat(80)}\n\n`;
  const article = await open(page, guest, `${section.repeat(520)}## Last`, "#last");

  await expect(article.getByRole("heading", { name: "Last" })).toBeInViewport();
});

for (const [kind, content, message] of [
  ["long", "word\n".repeat(105_000), "up to 524,288 characters"],
  ["deep", `${">".repeat(5000)} x`, "too intricate"],
] as const) {
  test(`a text that is too ${kind} stays source, with the reason`, async ({ page, site }) => {
    const member = await apiMember(site, "paid");
    await page.goto(`/${(await member.create({ content, language: "md" })).key}`);

    await expect(page.getByText(message)).toBeVisible();
    await expect(page.locator("#L1")).toBeVisible();
  });
}

test("a text that is too slow to parse stays source, with the reason", async ({ guest, page }) => {
  await page.clock.install();
  await open(page, guest, "*a _b ".repeat(15_000) + "c* d_ ".repeat(15_000));

  // The time limit starts once the parser has loaded, which the page does not show.
  await expect
    .poll(async () => {
      await page.clock.fastForward(10_000);
      return page.getByText("too intricate").isVisible();
    })
    .toBe(true);
});
