import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../scripts/testing/programs.js";
import { editor } from "./support/editor-page";
import { newMember, signIn, submitSignIn } from "./support/members";
import { pngOf } from "./support/picture-samples";
import { expect, test } from "./support/test";

type Shared = Partial<Record<"title" | "text" | "url", string>>;

/** Posts what the manifest describes. No test can open a phone's share sheet. */
async function share(page: Page, shared: Shared): Promise<void> {
  const manifest = new URL("/manifest.webmanifest", page.url()).href;
  const target = (await (await page.request.get(manifest)).json()).share_target;
  await page.evaluate(
    ([{ action, method, enctype, params }, values]) => {
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      for (const [field, value] of Object.entries(values))
        form.append(
          Object.assign(document.createElement("textarea"), { name: params[field], value }),
        );
      document.body.appendChild(form).submit();
    },
    [target, shared] as const,
  );
  await page.waitForURL(/\/\?shared=\w{8}$/);
}

test("Chromium offers to install the site from any page", async ({ site, guest }) => {
  const { key } = await guest.create({ content: "hello" });
  // The headless shell installs nothing, and neither does a private window.
  const context = await chromium.launchPersistentContext("", { executablePath: findChromium() });
  try {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    for (const path of ["/", `/${key}`, "/docs"]) {
      await page.goto(site.url + path);
      expect(await session.send("Page.getInstallabilityErrors"), path).toEqual({
        installabilityErrors: [],
      });
    }
  } finally {
    await context.close();
  }
});

test("shared text opens in the editor beside the tab's draft, and waits for Create", async ({
  page,
  site,
  guest,
}) => {
  const member = await newMember(site);
  await signIn(page, member);
  const form = editor(page);
  await form.open();
  await form.title.fill("My draft");
  const text = '</script><!-- "$&" \u2028 </textarea>\n\tZażółć 😀';

  await share(page, { title: "From the phone", text, url: "https://example.com/a" });
  await expect(page.getByText("The text that you shared is not saved yet.")).toBeVisible();
  await page.reload();
  await expect(form.title).toHaveValue("From the phone");
  const own = await guest.get("/api/v1/pastes", { authorization: `Bearer ${member.token}` });
  expect(own.json.items).toEqual([]);

  expect(await guest.raw(await form.submit())).toServe(`${text}\nhttps://example.com/a`);
  await form.open();
  await expect(form.title).toHaveValue("My draft");
});

test("another site cannot fill the editor, and no cache may keep a share", async ({ guest }) => {
  const body = '--b\r\nContent-Disposition: form-data; name="text"\r\n\r\nhello\r\n--b--\r\n';
  const post = (site: string) =>
    guest.send(
      "POST",
      "/api/share",
      { "content-type": "multipart/form-data; boundary=b", origin: "null", "sec-fetch-site": site },
      body,
    );

  expect(await post("cross-site")).toBeProblem(403);
  const fromShareSheet = await post("none");
  expect(fromShareSheet).toHaveStatus(200);
  expect(fromShareSheet.headers["cache-control"]).toContain("no-store");
});

test("on a closed site the app has the site's name, and a share outlasts signing in", async ({
  page,
  startSite,
}) => {
  const site = await startSite({ READERS: "members", SITE_NAME: "Our pastes" });
  const member = await newMember(site);
  expect((await site.visitor().get("/manifest.webmanifest")).json.name).toBe("Our pastes");
  await page.goto(site.url);

  await share(page, { title: "Kept", text: "a note" });
  await page.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await submitSignIn(page, member);

  await expect(editor(page).title).toHaveValue("Kept");
  expect(site.log).not.toContain("a note");
});

test("the ShareX file at /docs describes a request that pastes text and pictures", async ({
  page,
  site,
}) => {
  await page.goto("/docs");
  const link = await page.getByRole("link", { name: "sharex.sxcu" }).getAttribute("href");
  const uploader = await (await page.request.get(link)).json();
  expect(uploader).toMatchObject({
    DestinationType: "ImageUploader, TextUploader",
    Body: "MultipartFormData",
    ErrorMessage: "{response}",
  });
  const { token } = await newMember(site, "paid");
  const send = (name: string, buffer: Buffer, typed: string) =>
    page.request.fetch(uploader.RequestURL, {
      method: uploader.RequestMethod,
      headers: { authorization: uploader.Headers.Authorization.replace("YOUR_TOKEN", typed) },
      multipart: {
        [uploader.FileFormName]: { name, buffer, mimeType: "application/octet-stream" },
      },
    });

  for (const [name, bytes] of [
    ["a.png", pngOf(4, 4)],
    ["a.txt", Buffer.from("é\r\n")],
  ] as const) {
    const headers = (await send(name, bytes, token)).headers();
    const url = uploader.URL.replace(
      /\{header:(.+)\}/,
      (_, header) => headers[header.toLowerCase()],
    );
    const raw = await page.request.get(`/raw${new URL(url).pathname}`);
    expect(await raw.body()).toEqual(bytes);
  }
  expect(await (await send("a.txt", Buffer.from("a"), "YOUR_TOKEN")).text()).toContain("token");
});
