import { readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { account } from "./support/account-pages";
import { adminApi } from "./support/admin";
import { newMember, signIn, submitSignIn } from "./support/members";
import { utf16 } from "./support/samples";
import { expect, test } from "./support/test";
import { asShell, bearer, pathsOf, uploadedPaste } from "./support/visitor";

const EXPORT = "/api/v1/account/export";

type Indexed = { paste_id: string; revisions: { files: { path: string }[] }[] };

/** By key: for each revision, newest first, its files' bytes by their names in the zip. */
function unpack(zip: Buffer) {
  const entries = unzipSync(zip);
  const bytesOf = (path: string) => Buffer.from(entries[path]!);
  const index: Indexed[] = JSON.parse(bytesOf("index.json").toString());
  const filesOf = ({ files }: Indexed["revisions"][0]) =>
    Object.fromEntries(files.map(({ path }) => [path.split("/").at(-1), bytesOf(path)]));
  return Object.fromEntries(index.map((paste) => [paste.paste_id, paste.revisions.map(filesOf)]));
}

test("the download holds every revision byte for byte, and burns nothing", async ({
  site,
  guest,
  page,
}) => {
  const member = await newMember(site);
  const own = bearer(member.token);
  const create = async (fields: object) => (await guest.tryCreate(fields, own)).json.paste_id;
  const edited = uploadedPaste(
    await guest.send("PUT", "/a.txt", { ...asShell, ...own }, utf16("old\r\n")),
  );
  const edit = JSON.stringify({ files: [{ name: "b.txt", content: "new" }] });
  await guest.send("PATCH", `/api/v1/pastes/${edited.key}`, own, edit);
  const burn = await create({ content: "once", burn_after_reading: true, password: "secret" });
  const odd = await create({
    files: ["a?", "a*", "CON.txt"].map((name) => ({ name, content: name })),
  });
  await guest.create({ content: "someone else's" });
  await signIn(page, member);
  await page.goto("/account");

  const started = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download everything" }).click();

  expect(unpack(await readFile(await (await started).path()))).toEqual({
    [edited.key]: [{ "b.txt": Buffer.from("new") }, { "a.txt": utf16("old\r\n") }],
    [burn]: [{ "paste.txt": Buffer.from("once") }],
    [odd]: [
      { a_: Buffer.from("a?"), "a_ (2)": Buffer.from("a*"), "_CON.txt": Buffer.from("CON.txt") },
    ],
  });
  expect(await guest.reveal({ key: burn }, { "x-password": "secret" })).toHaveStatus(200);
});

test("only the member can start the download", async ({ site, guest }) => {
  const own = bearer((await newMember(site)).token);
  expect(await guest.get(EXPORT)).toBeProblem(401);
  expect(await guest.get(EXPORT, { ...own, "sec-fetch-site": "cross-site" })).toBeProblem(403);
  expect(unpack((await guest.get(EXPORT, own)).bytes)).toEqual({});
});

test("a download that fails says why on the page, and programs still get JSON", async ({
  site,
  guest,
  page,
}) => {
  const [member, me] = [await newMember(site), account(page, site)];
  const download = page.getByRole("link", { name: "Download everything" });
  await signIn(page, member);
  await page.goto("/account");
  for (let spent = 0; spent < 10; spent++) await guest.get(EXPORT, bearer(member.token));

  await download.click();
  await expect(me.error).toContainText("The limit is 10 downloads of everything an hour");
  await expect(me.error).toBeInViewport();
  expect(await guest.get(EXPORT, bearer(member.token))).toBeProblem(429);

  await page.context().clearCookies();
  await download.click();
  await submitSignIn(page, member);
  await expect(download).toBeVisible();
});

test("hundreds of pastes are all exported, spending no views, and all deleted @services", async ({
  startSite,
}) => {
  const site = await startSite({ VIEWS_PER_MINUTE: "1" });
  const member = await newMember(site, "paid");
  const [visitor, own] = [site.visitor(), bearer(member.token)];
  const before = await site.storage.objectNames();
  const created = await Promise.all(
    Array.from({ length: 250 }, () => visitor.tryCreate({ content: "text" }, own)),
  );

  const exported = unpack((await visitor.get(EXPORT, own)).bytes);
  expect(new Set(Object.keys(exported))).toEqual(new Set(created.map(({ json }) => json.paste_id)));
  expect(await visitor.raw({ key: created[0]?.json.paste_id }, own)).toServe("text");

  expect(await adminApi(site)("DELETE", `/users/${member.email}`)).toHaveStatus(204);
  await expect.poll(() => site.storage.objectNames()).toEqual(before);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("deleting the account takes its pastes, cached copies too @services", async ({
      site,
      guest,
      page,
    }) => {
      const member = await newMember(site);
      const key = (await guest.tryCreate({ content: "mine" }, bearer(member.token))).json.paste_id;
      const me = account(page, site);
      const other = await guest.create({ content: "not mine" });
      for (const path of pathsOf({ key })) expect(await guest.get(path)).toHaveStatus(200);
      await signIn(page, member);
      await page.goto("/account");

      await page.getByText("Delete my account").click();
      await me.fill("Your password", "a guess");
      await me.press("Delete everything for good");
      await expect(me.error).toContainText("not your current password");
      expect(await guest.raw({ key })).toServe("mine");
      await me.fill("Your password", member.password);
      await me.press("Delete everything for good");

      await expect(page.getByRole("heading", { name: "Account deleted" })).toBeVisible();
      for (const path of pathsOf({ key })) expect(await guest.get(path)).toHaveStatus(404);
      expect(await guest.raw(other)).toServe("not mine");
      expect((await adminApi(site)("GET", `/users?q=${member.email}`)).json.items).toEqual([]);
    });
  });
}
