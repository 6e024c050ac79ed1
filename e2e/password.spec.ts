import { reader } from "./support/pages";
import { expect, test } from "./support/test";
import { pathsOf, uploadedPaste, withPassword } from "./support/visitor";

const locked = {
  files: [{ name: "payroll.csv", content: "ada,9000" }],
  title: "Salaries",
  password: "sesame",
};

test("without the password there is no text, title or file name", async ({ guest }) => {
  const paste = await guest.create(locked);
  expect(await guest.raw(paste, withPassword("sesame"))).toServe("ada,9000");

  for (const path of pathsOf(paste)) {
    for (const headers of [{}, withPassword("wrong")]) {
      const reply = await guest.get(path, headers);
      expect(reply, path).toHaveStatus(401);
      expect(reply.text + JSON.stringify(reply.headers), path).not.toMatch(
        /ada,9000|Salaries|payroll/,
      );
    }
  }
  expect(await guest.reveal(paste)).toBeProblem(401);
});

test("a shell sets it in X-Password and sends it by Basic, with any user name", async ({
  guest,
  site,
}) => {
  const created = await guest.curl(
    ["-H", "X-Password: a:b é", "--data-binary", "@-", site.url],
    "text",
  );
  const link = `${site.url}/${uploadedPaste(created).key}`;

  const refused = await guest.curl([link]);

  expect(refused).toBeErrorLine(401, /password/i);
  expect(refused.headers["www-authenticate"]).toMatch(/^Basic/);
  expect(await guest.curl(["-u", ":a:b é", link])).toServe("text");
  expect(await guest.curl(["-u", "anyone:a:b é", link])).toServe("text");
});

test("a space at the end is part of the password", async ({ guest }) => {
  const paste = await guest.create({ content: "text", password: "sesame " });

  expect(await guest.raw(paste, withPassword("sesame "))).toServe("text");
  expect(await guest.raw(paste, withPassword("sesame"))).toHaveStatus(401);
});

test("an accent opens it, typed as one character or two", async ({ guest }) => {
  const spellings = ["caf\u00e9", "cafe\u0301"];
  for (const password of spellings) {
    const paste = await guest.create({ content: "text", password });
    for (const typed of spellings)
      expect(await guest.raw(paste, withPassword(typed))).toServe("text");
  }
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with JavaScript" : "without JavaScript", () => {
    test.use({ javaScriptEnabled });

    test("a reader mistypes, tries again and sees the text", async ({ guest, page }) => {
      const paste = await guest.create(locked);
      const view = reader(page);
      await page.goto(`/${paste.key}`);

      await view.password.fill("wrong");
      await view.unlock.click();
      await expect(view.error).toContainText(/password/i);
      await view.password.fill("sesame");
      await view.unlock.click();

      expect(await view.texts()).toEqual(["ada,9000"]);
      expect(page.url()).not.toContain("sesame");
      expect(await guest.get(`/${paste.key}`)).toHaveStatus(401);
    });
  });
}
