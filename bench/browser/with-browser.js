import { chromium } from "@playwright/test";
import { ensureInstalled, findChromium } from "../../scripts/testing/programs.js";
import { startOffcut } from "../server.js";
import { LARGEST_BYTES } from "./pastes.js";

/**
 * Runs the work with Chromium, and a site that takes the largest pastes from guests, encrypted or not.
 * @type {(work: (browser: import("@playwright/test").Browser, origin: string) => Promise<void>) => Promise<void>}
 */
export async function withBrowser(work) {
  ensureInstalled(["chromium"]);
  const offcut = await startOffcut({
    GUEST_MAX_BYTES: String(LARGEST_BYTES),
    ENCRYPTION: "anyone",
  });
  let browser;
  try {
    browser = await chromium.launch({ executablePath: findChromium() });
    await work(browser, offcut.origin);
  } finally {
    await browser?.close();
    await offcut.stop();
  }
}
