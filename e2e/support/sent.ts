import type { Page } from "@playwright/test";

/** Gives all that the page's browser has sent since this call, and all that it stores now. */
export function recordSent(page: Page): () => Promise<string> {
  const requests: Promise<unknown>[] = [];
  page.context().on("request", (request) => {
    const headers = request.allHeaders().catch(() => request.headers());
    requests.push(Promise.all([request.url().split("#")[0], request.postData(), headers]));
  });
  return async () =>
    JSON.stringify([
      await Promise.all(requests),
      await page.context().storageState({ indexedDB: true }),
      await page.evaluate(() => Object.entries(sessionStorage)),
    ]);
}
