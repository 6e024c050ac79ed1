import { reader } from "./support/pages";
import { unusedKey } from "./support/samples";
import { expect, test } from "./support/test";
import { asShell, pathsOf } from "./support/visitor";

test("the same link is a page in a browser and text in a shell", async ({ guest }) => {
  const { key } = await guest.create({ content: "print(1)\n" });
  const wantText = [
    asShell,
    { "user-agent": "Wget/1.21.3", accept: "*/*" },
    { "user-agent": "HTTPie/3.2.2", accept: "*/*" },
    {
      "user-agent": "Mozilla/5.0 (Windows NT 10.0; en-US) WindowsPowerShell/5.1.19041",
      accept: "*/*",
    },
    { accept: "text/plain" },
  ];

  for (const path of [`/${key}`, `/${key}.py`]) {
    for (const headers of wantText) {
      expect((await guest.get(path)).headers["content-type"]).toContain("text/html");
      expect(await guest.get(path, headers), JSON.stringify(headers)).toServe("print(1)\n");
    }
  }
});

test("several files are all on the page and in its text; raw is the first", async ({
  guest,
  page,
}) => {
  const files = [
    { name: "a.txt", content: "first" },
    { name: "b.txt", content: "second" },
  ];
  const paste = await guest.create({ files });

  await page.goto(`/${paste.key}`);

  expect(await reader(page).texts()).toEqual(["first", "second"]);
  expect((await guest.get(`/${paste.key}`, asShell)).text).toMatch(
    /^==> a.txt <==\nfirst\n+==> b.txt <==\nsecond/,
  );
  expect(await guest.raw(paste)).toServe("first");
  expect(await guest.get(`/raw/${paste.key}/c.txt`)).toHaveStatus(404);
});

test("a link that is copied out of a sentence still opens", async ({ guest }) => {
  const files = [
    { name: "a.txt", content: "first" },
    { name: "b", content: "second" },
    { name: "b (1)", content: "third" },
  ];
  const { key } = await guest.create({ files });

  for (const after of [".", ")", ").", ",", "%22", "%3E", "_", "'s", "%20", "%E3%80%82", ".py)"]) {
    expect((await guest.get(`/${key}${after}`)).text, after).toContain("second");
    expect(await guest.get(`/raw/${key}${after}`), after).toServe("first");
  }
  expect(await guest.get(`/dl/${key}.`)).toHaveStatus(200);
  expect(await guest.get(`/raw/${key}/a.txt).`)).toServe("first");
  expect(await guest.get(`/raw/${key}/b%20(1))`)).toServe("third");
  for (const path of [`/${key}x`, `/raw/${key}/b.txt`, `/raw/${key}/b%20(2)`])
    expect(await guest.get(path), path).toHaveStatus(404);
});

test("a raw page of HTML is plain text that no browser may sniff", async ({ guest }) => {
  const { key } = await guest.create({ files: [{ name: "a.html", content: "<h1>Hi</h1>" }] });

  expect((await guest.get(`/raw/${key}/a.html`)).headers).toMatchObject({
    "content-type": "text/plain; charset=utf-8",
    "x-content-type-options": "nosniff",
  });
});

test("HEAD describes the raw text without sending it", async ({ guest }) => {
  const { key } = await guest.create({ content: "0123456789" });

  const head = await guest.send("HEAD", `/raw/${key}`);

  expect(head).toServe("");
  expect(head.headers["content-length"]).toBe("10");
});

test("an unchanged paste is not sent twice", async ({ guest }) => {
  const paste = await guest.create({ content: "text" });
  const { etag = "" } = (await guest.raw(paste)).headers;

  expect(await guest.raw(paste, { "if-none-match": etag })).toHaveStatus(304);
  expect(await guest.raw(paste, { "if-none-match": '"another"' })).toServe("text");
});

test("a range gives those bytes", async ({ guest }) => {
  const paste = await guest.create({ content: "0123456789" });
  const ranges = [
    ["2-4", "234", "2-4"],
    ["7-", "789", "7-9"],
    ["-2", "89", "8-9"],
    ["-99", "0123456789", "0-9"],
  ];

  for (const [asked, text, given] of ranges) {
    const reply = await guest.raw(paste, { range: `bytes=${asked}` });
    expect([reply.status, reply.text, reply.headers["content-range"]]).toEqual([
      206,
      text,
      `bytes ${given}/10`,
    ]);
  }
  expect(await guest.raw(paste, { range: "bytes=10-" })).toHaveStatus(416);
  expect(await guest.raw(paste, { range: "bytes=2-4", "if-range": '"another"' })).toServe(
    "0123456789",
  );
});

test("a link that never existed is a 404 in the client's own terms", async ({ guest, page }) => {
  const missing = { key: unusedKey() };

  for (const path of pathsOf(missing)) expect(await guest.get(path), path).toHaveStatus(404);
  expect(await guest.details(missing)).toBeProblem(404);
  expect(await guest.get(`/${missing.key}`, asShell)).toBeErrorLine(404);
  await page.goto(`/${missing.key}`);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});

test("keys are case-sensitive", async ({ guest }) => {
  const { key } = await guest.create();
  const flipped = key.replace(/[a-z]/i, (letter) =>
    letter < "a" ? letter.toLowerCase() : letter.toUpperCase(),
  );

  expect(await guest.raw({ key })).toHaveStatus(200);
  expect(await guest.raw({ key: flipped })).toHaveStatus(404);
});
