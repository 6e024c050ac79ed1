// Playwright cannot open a page in an unpatched Firefox ESR, so Puppeteer drives that browser.
import { type Browser, type ElementHandle, type KeyInput, launch, type Page } from "puppeteer-core";
import { findFirefox } from "../../scripts/testing/programs.js";
import { test as base } from "./test";

/** With no proxy and no names to look up, it reaches only the addresses that a test gives it. */
const NO_CALLING_OUT = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

export type Point = { x: number; y: number };

export class Tab {
  constructor(
    readonly page: Page,
    private readonly origin: string,
  ) {}

  /** Resolves once scripts have started and all of the text has arrived. */
  async open(link: string): Promise<void> {
    await this.page.goto(`${this.origin}/${link}`);
    await this.started();
  }

  async started(): Promise<void> {
    await this.page.waitForFunction(
      () =>
        (performance.getEntriesByName("hydrated").length > 0 ||
          document.querySelector("next-route-announcer")) &&
        !document.querySelector('pre[aria-busy="true"]'),
    );
  }

  /** Clicks the button or link with this label, once nothing covers it. */
  async press(label: string): Promise<void> {
    const found = await this.page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll("button, a")].find((control) => {
          if (!(control.ariaLabel ?? control.textContent).trim().startsWith(wanted)) return false;
          control.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = control.getBoundingClientRect();
          return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }),
      {},
      label,
    );
    await (found as ElementHandle).click();
  }

  async holding(key: KeyInput, action: () => Promise<void>): Promise<void> {
    await this.page.keyboard.down(key);
    await action();
    await this.page.keyboard.up(key);
  }

  shortcut(key: KeyInput): Promise<void> {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    return this.holding(modifier, () => this.page.keyboard.press(key));
  }

  async drag(from: Point, to: Point): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 4 });
    await mouse.up();
  }

  /** What a paste would insert. */
  async clipboard(): Promise<string> {
    const pasted = await this.page.evaluateHandle(() => ({
      text: new Promise<string>((resolve) => {
        const read = (event: ClipboardEvent) => resolve(event.clipboardData!.getData("text/plain"));
        addEventListener("paste", read, { once: true });
      }),
    }));
    await this.shortcut("v");
    return pasted.evaluate(({ text }) => text);
  }

  texts(selector: string): Promise<string[]> {
    return this.page.$$eval(selector, (all) =>
      all.filter((each) => each.checkVisibility()).map((each) => each.textContent),
    );
  }

  /** Into the editor's first box. */
  async type(text: string): Promise<void> {
    await this.page.waitForSelector(".cm-content");
    await this.page.type(".cm-content", text);
  }

  /** What the editor's boxes show. */
  boxTexts(): Promise<string[]> {
    return this.page.$$eval(".cm-content", (boxes) =>
      boxes.map((box) => Array.from(box.children, (line) => line.textContent).join("\n")),
    );
  }

  async inView(selector: string): Promise<boolean> {
    return (await (await this.page.$(selector))?.isIntersectingViewport()) ?? false;
  }
}

export const test = base.extend<{ tab: Tab }, { firefox: Browser }>({
  firefox: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, provide) => {
      const browser = await launch({
        browser: "firefox",
        executablePath: findFirefox(),
        extraPrefsFirefox: NO_CALLING_OUT,
      });
      await provide(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],

  tab: async ({ firefox, site, address }, provide) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    await page.setExtraHTTPHeaders({ "x-forwarded-for": address });
    await provide(new Tab(page, site.url));
    await context.close();
  },
});
