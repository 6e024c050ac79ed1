import { createEncrypted } from "./support/encrypted";
import { expect } from "./support/expect";
import { type Point, type Tab, test } from "./support/firefox";
import { newMember } from "./support/members";
import { keyOf } from "./support/visitor";

const LINES = "one one\ntwo two\n\nfour four\nfive five\n";
const FILES = [
  { name: "a.txt", content: LINES },
  { name: "b.txt", content: "uno\ndos\ntres\n" },
];
const entry = (n: number) => `entry ${n} ${"é padding".repeat(1 + (n % 17))}\n`;
const LOG = Array.from({ length: 4000 }, (_, n) => entry(n + 1)).join("");

const ACROSS = { number: 20, start: 45, end: 300 };

async function spot(tab: Tab, line: string, place: keyof typeof ACROSS): Promise<Point> {
  const { x, y } = await (await tab.page.$(`#${line}`)).boundingBox();
  return { x: x + ACROSS[place], y: y + 10 };
}

async function copied(tab: Tab): Promise<string> {
  await tab.shortcut("c");
  return tab.clipboard();
}

test.describe("the reader", () => {
  for (const [from, side, to, text] of [
    ["L1", "start", "L4", "one one\ntwo two\n\n"],
    ["L5", "end", "L2", "two two\n\nfour four\nfive five"],
    ["L2", "end", "L2", "two two"],
  ] as const) {
    test(`a drag from the ${side} of ${from} to the number of ${to} copies what it spans`, async ({
      guest,
      tab,
    }) => {
      await tab.open((await guest.create({ content: LINES })).key);

      await tab.drag(await spot(tab, from, side), await spot(tab, to, "number"));

      expect(await copied(tab)).toBe(text);
    });
  }

  test("a drag over a table's folded cell copies each row once", async ({ guest, tab }) => {
    const content = `a\t${"long ".repeat(99)}\t1\nb\tshort\t2\nc\tshort\t3`;
    await tab.open((await guest.create({ content, language: "tsv" })).key);
    const corner = async (cell: string) =>
      (await tab.page.waitForSelector(`${cell} [data-text]`)).boundingBox();
    const from = await corner('#L1 [data-column="0"]');
    const to = await corner('#L3 [data-column="2"]');

    await tab.drag({ x: from.x + 1, y: from.y + 5 }, { x: to.x + to.width, y: to.y + 5 });

    expect(await copied(tab)).toBe(content);
  });

  test("a selection in several pieces is copied whole", async ({ guest, tab }) => {
    await tab.open((await guest.create({ files: FILES })).key);
    const select = async (line: string) =>
      tab.drag(await spot(tab, line, "start"), await spot(tab, line, "end"));

    await select("L1");
    await tab.holding(process.platform === "darwin" ? "Meta" : "Control", async () => {
      await select("L4");
      await select("F2-L2");
    });

    expect(await copied(tab)).toBe("one one\nfour four\ndos");
  });

  test("Select All and Copy both give all of a long text", async ({ guest, tab }) => {
    await tab.open((await guest.upload(LOG.replaceAll("\n", "\r\n"))).key);

    await tab.shortcut("a");
    expect((await copied(tab)) === LOG).toBe(true);

    await tab.press("Copy");
    await expect.poll(() => tab.texts("[aria-live]")).toContain("Copied");
    expect((await tab.clipboard()).replaceAll("\r", "") === LOG).toBe(true);
  });

  test("a link, find and the end each land on their line", async ({ guest, tab }) => {
    await tab.open(`${(await guest.upload(LOG)).key}#L3000`);
    await expect.poll(() => tab.inView("#L3000[data-selected]")).toBe(true);

    await tab.shortcut("f");
    await tab.page.keyboard.type("ENTRY 1234");
    await expect.poll(() => tab.inView("#L1234 mark")).toBe(true);

    await tab.press("Jump to the end");
    await expect.poll(() => tab.inView("#L4000")).toBe(true);
  });

  test("a link's pattern filters the lines, and outlasts a link to a file and Back", async ({
    guest,
    tab,
  }) => {
    const files = ["a.txt", "b.txt"].map((name) => ({ name, content: "café\ncafés\ntea\n" }));
    const settings = "find=caf%7Ccaf%C3%A9&word=1&regex=1&only=0";
    const hash = () => tab.page.evaluate(() => location.hash);
    await tab.open(`${(await guest.create({ files })).key}#${settings}`);
    await expect.poll(() => tab.texts("pre code")).toEqual(["café\n", "café\n"]);

    await tab.press("b.txt");
    await expect.poll(hash).toBe(`#F2&${settings}`);
    await tab.page.evaluate(() => history.back());
    await expect.poll(hash).toBe(`#${settings}`);
    expect(await tab.texts("search output")).toEqual(["1 of 2"]);
  });

  test("numbers link a range, and the workers highlight and preview", async ({ guest, tab }) => {
    const content = "# Title\n\ntext\n\n```mermaid\nflowchart LR\n  A --> B\n```\n";
    await tab.open(`${(await guest.create({ content, language: "md" })).key}?view=source`);
    const click = async (line: string) => {
      const { x, y } = await spot(tab, line, "number");
      await tab.page.mouse.click(x, y);
    };

    await click("L1");
    await tab.holding("Shift", () => click("L3"));
    expect(await tab.page.evaluate(() => location.hash)).toBe("#L1-L3");

    await tab.page.waitForSelector("#L1 :is([data-tone], [data-style])");
    await tab.press("Preview");
    await expect.poll(() => tab.texts("article h2")).toEqual(["Title"]);
    await tab.page.waitForFunction(
      () => document.querySelector<HTMLImageElement>("article img")?.naturalWidth,
    );
  });

  test("a revealed paste outlasts file links, Fork and Back", async ({ guest, tab }) => {
    await tab.open((await guest.create({ files: FILES, burn_after_reading: true })).key);
    const contents = FILES.map(({ content }) => content);
    await tab.press("Reveal");

    for (const label of ["a.txt", "b.txt", "b.txt", "More", "Fork"]) await tab.press(label);
    await expect.poll(() => tab.boxTexts()).toEqual(contents);
    await tab.page.evaluate(() => history.back());
    await expect.poll(() => tab.texts("pre code")).toEqual(contents);
    await tab.page.evaluate(() => history.back());

    await tab.page.waitForFunction(() => location.hash === "#F1");
    expect(await tab.texts("pre code")).toEqual(contents);
  });

  test("an encrypted burn paste opens, and Back keeps its text and key", async ({
    site,
    guest,
    tab,
  }) => {
    const files = { "a.txt": "one", "b.txt": "uno" };
    const fields = { burn_after_reading: true };
    const { key, secret } = await createEncrypted(guest, await newMember(site), files, fields);
    await tab.open(`${key}#k=${secret}`);

    await tab.press("Reveal");
    await tab.press("b.txt");
    await tab.page.evaluate(() => history.back());

    await expect.poll(() => tab.page.evaluate(() => location.hash)).toBe(`#k=${secret}`);
    expect(await tab.texts("pre code")).toEqual(Object.values(files));
  });
});

test.describe("the editor", () => {
  test("type, indent, Ctrl+Enter, and the link is on the clipboard", async ({ guest, tab }) => {
    await tab.open("");
    await tab.type("a\n");
    await tab.page.keyboard.press("Tab");
    await tab.page.keyboard.type("b");

    await Promise.all([tab.page.waitForNavigation(), tab.shortcut("Enter")]);

    await expect.poll(() => tab.texts("output")).toContain("Link copied");
    expect(await guest.raw({ key: keyOf(await tab.clipboard()) })).toServe("a\n\tb");
  });

  test("a draft comes back once after a reload", async ({ tab }) => {
    await tab.open("");
    await tab.type("my draft");

    await tab.page.reload();
    await tab.started();

    await expect.poll(() => tab.boxTexts()).toEqual(["my draft"]);
  });
});
