import { editor } from "./support/editor-page";
import { unusedKey } from "./support/samples";
import { CRON_SECRET, expect, test } from "./support/test";
import { asShell, bearer, pathsOf, withPassword } from "./support/visitor";

const content = "zq7-text-that-must-stay-private";
const password = "zq7-password-of-the-paste";

test("logs are JSON lines with no key, text, token or password", async ({ startSite, page }) => {
  const site = await startSite({ CRON_SECRET });
  const guest = site.visitor();
  const missing = { key: unusedKey() };
  const locked = await guest.create({ content, password, title: content });
  const open = await guest.upload(content, `?title=${content}`);
  await page.goto(site.url);
  await editor(page).text.fill(content);
  const typed = await editor(page).submit();

  for (const path of [locked, open, missing].flatMap(pathsOf))
    await guest.get(path, withPassword(password));
  await guest.send(
    "POST",
    "/api/v1/pastes",
    { "content-type": "application/json" },
    `{"content":"${content}`,
  );
  await guest.send("PUT", `/${content}.txt`, asShell, content);
  await guest.get("/api/cron/expire", bearer(CRON_SECRET));
  await guest.delete(locked);
  await site.storage.loseObjects();
  await guest.get(`/${typed.key}`);
  expect(await guest.tryCreate({ content, password })).toBeProblem(503);
  await site.stop();

  const keys = [locked, open, missing, typed].map(({ key }) => key);
  const { SECRET_KEY, S3_SECRET_ACCESS_KEY } = site.storage.settings;
  const secrets = [
    content,
    password,
    btoa(`:${password}`),
    locked.deleteToken,
    open.deleteToken,
    CRON_SECRET,
  ];
  for (const secret of [...keys, ...secrets, SECRET_KEY, S3_SECRET_ACCESS_KEY].filter(Boolean)) {
    expect(site.log).not.toContain(secret);
  }
  expect(
    site.log
      .trim()
      .split("\n")
      .filter((line) => !line.startsWith("This site has no admin"))
      .filter((line) => !/^\{.*"level".*\}$/.test(line)),
  ).toEqual([]);
  expect(site.log, "the failure was logged").toMatch(/"level":(50|"error")/);
});

test("storage holds no text, token or password in the clear", async ({ guest, site }) => {
  const paste = await guest.create({ content, password });
  const found = new Set<string>();

  for await (const bytes of site.storage.contents()) {
    for (const sought of [paste.key, content, password, paste.deleteToken]) {
      if (bytes.includes(sought)) found.add(sought);
    }
  }

  // Finding the key shows that the search reached the paste's row.
  expect([...found]).toEqual([paste.key]);
  expect((await site.storage.objectNames()).join()).not.toContain(paste.key);
});
