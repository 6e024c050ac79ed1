import { createServer } from "node:http";
import { listenOnLoopback } from "./support/loopback";
import { signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";

// Without scripts, so that each form is exactly as the server wrote it.
test.use({ javaScriptEnabled: false });

test("our forms change nothing when another site sends them", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "first" });
  await owner.revise(key, { content: "second" });
  const list = async () => (await owner.visitor.get("/api/v1/pastes", owner.token)).json;
  const before = await list();

  // Another port is another origin but the same site, so the browser does send the cookie.
  let html = "";
  const other = createServer((_, response) =>
    response.setHeader("content-type", "text/html").end(html),
  );
  const port = await listenOnLoopback(other);

  async function sendCopy(from: string, to: string, added: Record<string, string>) {
    await page.goto(from);
    const fields = Object.entries(added).map(
      ([name, value]) => `<input name="${name}" value="${value}">`,
    );
    const copied = await page.locator("main form[method=POST]").last().innerHTML();
    html = `<form novalidate method="post" enctype="multipart/form-data" action="${site.url}${to}">
      ${copied}${fields.join("")}<button>Win a prize</button></form>`;
    await page.goto(`http://127.0.0.1:${port}`);
    const answer = page.waitForResponse((response) => response.request().method() === "POST");
    await page.getByRole("button", { name: "Win a prize" }).click();
    expect(await (await answer).request().headerValue("cookie")).toContain("offcut.session");
    expect((await answer).status(), to).toBeGreaterThanOrEqual(400);
    await page.waitForURL(site.url + to);
  }

  try {
    const history = `/edit/${key}/history?revision=1`;
    await sendCopy("/", "/", { text: "planted" });
    await sendCopy("/", "/api/editor", { text: "planted" });
    await sendCopy(`/edit/${key}`, `/edit/${key}`, { text: "planted" });
    await sendCopy(`/edit/${key}`, `/api/editor/${key}`, { text: "planted" });
    await sendCopy("/mine", "/mine", { key, intent: "delete" });
    await sendCopy(history, history, { intent: "restore" });
    await sendCopy(history, history, { intent: "destroy" });
  } finally {
    other.close().closeAllConnections();
  }

  expect(await list()).toEqual(before);
  expect(await (await page.request.get(`/api/editor/${key}/1/0`)).text()).toBe("first");
});
