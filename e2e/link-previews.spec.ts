import { reader } from "./support/pages";
import { expect, test } from "./support/test";
import { withPassword } from "./support/visitor";

const headOf = (html: string) => html.slice(0, html.indexOf("</head>"));

test("any client finds the title, language and size in the head, but no text", async ({
  guest,
}) => {
  for (const agent of ["Slackbot-LinkExpanding 1.0", "SomeNewChat/1.0", ""]) {
    const { key } = await guest.create({ content: "zq7 = 1", title: 'ø "<b>', language: "py" });

    const head = headOf((await guest.get(`/${key}`, { "user-agent": agent })).text);

    expect(head, agent).toContain('property="og:title" content="ø &quot;&lt;b&gt;"');
    expect(head, agent).toContain('property="og:description" content="Python · 7 bytes"');
    expect(head, agent).toContain('name="twitter:card"');
    expect(head, agent).not.toContain("zq7");
  }
});

test("a protected paste has no preview", async ({ guest }) => {
  for (const protection of [{ password: "sesame" }, { burn_after_reading: true }]) {
    const { key } = await guest.create({ content: "x", title: "zq7", ...protection });

    for (const headers of [{}, withPassword("sesame")]) {
      const head = headOf((await guest.get(`/${key}`, headers)).text);
      expect(head).not.toMatch(/zq7|"og:|"twitter:|"description"/);
    }
  }
});

test("a link's extension overrules only the guessed language of a lone file", async ({ guest }) => {
  const summary = async (fields: object, extension: string) => {
    const { text } = await guest.get(`/${(await guest.create(fields)).key}.${extension}`);
    return /"og:description" content="([^"]*)/.exec(text)?.[1];
  };

  expect(await summary({ content: "xy" }, "rs")).toBe("Rust · 2 bytes");
  expect(await summary({ content: "xy" }, "nonsense")).toBe("Plain text · 2 bytes");
  expect(await summary({ content: "xy", language: "go" }, "rs")).toBe("Go · 2 bytes");
  expect(await summary({ files: [{ content: "x" }, { content: "y" }] }, "rs")).not.toMatch(/Rust/);
});

test("the extension still counts after a gate", async ({ guest, page }) => {
  const { key } = await guest.create({ content: "x", burn_after_reading: true });
  await page.goto(`/${key}.rs`);

  await reader(page).reveal.click();

  await expect(page.getByRole("main")).toContainText("Rust");
});
