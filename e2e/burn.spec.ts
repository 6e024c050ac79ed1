import { reader } from "./support/pages";
import { objectsAddedBy } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { asShell, pathsOf, withPassword } from "./support/visitor";

const content = "the launch code is 0451";
const burning = { content, burn_after_reading: true };

test("curl reads it once, and then it is gone everywhere", async ({ guest, site }) => {
  const paste = await guest.create(burning);

  expect(await guest.raw(paste)).toBeErrorLine(428, /can be read only once/);
  expect(await guest.curl([`${site.url}/${paste.key}`])).toServe(content);

  for (const path of pathsOf(paste)) expect(await guest.get(path), path).toHaveStatus(410);
  expect(await guest.reveal(paste)).toBeProblem(410, /could be read only once/);
});

test("of 50 readers at once, exactly one gets the text", async ({ guest, site }) => {
  const paste = await guest.create(burning);

  const replies = await Promise.all(
    Array.from({ length: 50 }, (_, n) =>
      n % 2 ? site.visitor().reveal(paste) : site.visitor().raw(paste, asShell),
    ),
  );

  expect(replies.map((reply) => reply.status).toSorted((a, b) => a - b)).toEqual([
    200,
    ...Array(49).fill(410),
  ]);
  expect(replies.filter((reply) => reply.text.includes(content))).toHaveLength(1);
});

test("previews, HEAD and details neither show nor burn it", async ({ guest }) => {
  const paste = await guest.create(burning);
  const { key } = paste;
  const preview = { "user-agent": "Slackbot-LinkExpanding 1.0", accept: "*/*" };

  const looks = [
    [await guest.get(`/${key}`), 200],
    [await guest.get(`/${key}`, preview), 200],
    [await guest.details(paste, asShell), 200],
    [await guest.raw(paste), 428],
    [await guest.raw(paste, preview), 428],
    [await guest.get(`/${key}`, { accept: "text/plain" }), 428],
    [await guest.get(`/dl/${key}`, asShell), 428],
    [await guest.send("HEAD", `/${key}`, asShell), 428],
    [await guest.send("HEAD", `/raw/${key}`, asShell), 428],
  ] as const;

  expect(looks.map(([reply]) => reply.status)).toEqual(looks.map(([, status]) => status));
  for (const [reply] of looks) expect(reply.text).not.toContain(content);
  expect(await guest.raw(paste, asShell)).toServe(content);
});

test("its one reading is whole, whatever range or condition is asked", async ({ guest }) => {
  for (const headers of [
    { range: "bytes=0-3" },
    { range: "bytes=999-" },
    { "if-none-match": "*" },
  ]) {
    expect(await guest.raw(await guest.create(burning), { ...asShell, ...headers })).toServe(
      content,
    );
  }
});

test("several files come only all together, by reveal", async ({ guest }) => {
  const files = [
    { name: "a.txt", content: "first" },
    { name: "b.txt", content: "second" },
  ];
  const paste = await guest.create({ files, burn_after_reading: true });

  for (const path of [`/${paste.key}`, `/raw/${paste.key}`, `/raw/${paste.key}/b.txt`]) {
    expect(await guest.get(path, asShell), path).toBeErrorLine(428, /reveal/i);
  }
  expect((await guest.reveal(paste)).json.files).toMatchObject(files);
  expect(await guest.reveal(paste)).toBeProblem(410);
});

test("a wrong password or file name does not burn it", async ({ guest }) => {
  const paste = await guest.create({ ...burning, password: "right" });
  const right = { ...asShell, ...withPassword("right") };

  expect(await guest.reveal(paste, withPassword("wrong"))).toBeProblem(401);
  expect(await guest.raw(paste, { ...asShell, ...withPassword("wrong") })).toBeErrorLine(401);
  expect(await guest.get(`/raw/${paste.key}/nothing.txt`, right)).not.toHaveStatus(200);

  expect(await guest.raw(paste, right)).toServe(content);
});

test("burning removes the stored text", async ({ guest, site }) => {
  let key = "";
  const [object] = await objectsAddedBy(
    site.storage,
    async () => ({ key } = await guest.create(burning)),
  );
  expect(object).toBeDefined();

  await guest.reveal({ key });

  await expect.poll(() => site.storage.objectNames()).not.toContain(object);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("Reveal shows the text once", async ({ guest, page }) => {
      const { key } = await guest.create(burning);
      await page.goto(`/${key}`);

      await reader(page).reveal.click();

      expect(await reader(page).texts()).toEqual([content]);
      expect((await page.goto(`/${key}`))?.status()).toBe(410);
      await expect(page.getByRole("main")).toContainText("Already read");
    });

    test("Reveal survives a mistyped password", async ({ guest, page }) => {
      const { key } = await guest.create({ ...burning, password: "right" });
      const view = reader(page);
      await page.goto(`/${key}`);

      await view.password.fill("wrong");
      await view.reveal.click();
      await expect(view.error).toContainText(/password/i);
      await view.password.fill("right");
      await view.reveal.click();

      expect(await view.texts()).toEqual([content]);
    });
  });
}
