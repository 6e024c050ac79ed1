import { unzipSync } from "fflate";
import { ROUTES } from "./access/routes";
import { caseOf, report } from "./support/abuse";
import { expectNoAxeViolations } from "./support/accessibility";
import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { editor } from "./support/editor-page";
import { sessionOf } from "./support/members";
import { button, saveEdit, signedInOwner } from "./support/owner-pages";
import { expect, test } from "./support/test";
import { asShell, bearer, uploadedPaste } from "./support/visitor";

const TOO_MANY = Array.from({ length: 21 }, (_, index) => `t${index}`);

test("tags and the pin are set, found, changed and exported @services", async ({ site }) => {
  const { visitor, auth, ...member } = await apiMember(site);
  const tags = ["#Prod", "prod", "Cafe\u0301", "needs review", "NULL", '{"a"}'];
  const paste = await member.create({ content: "text", tags, pinned: true });
  const query = `/?tags=${encodeURIComponent("本番，ＣＩ prod")}&tags=x`;
  const form = Object.entries({ file: "text", tags: "field" })
    .map(
      ([name, text]) => `--b\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${text}\r\n`,
    )
    .join("");
  const headers = { ...asShell, ...auth, "content-type": "multipart/form-data; boundary=b" };
  const piped = uploadedPaste(await visitor.send("POST", query, headers, `${form}--b--\r\n`));
  const details = async (of = paste) => (await visitor.details(of, auth)).json;

  expect(await details()).toMatchObject({
    tags: ["prod", "café", "needs-review", "null", '{"a"}'],
    pinned: true,
  });
  expect(await details(piped)).toMatchObject({
    tags: ["本番", "ci", "prod", "x", "field"],
    pinned: false,
  });
  for (const tag of tags.slice(2))
    expect(await member.keys(`?tag=${encodeURIComponent(tag)}`)).toEqual([paste.key]);

  const edited = await member.edit(paste, { tags: ["walrus"], pinned: false });
  expect(edited.json).toMatchObject({ tags: ["walrus"], pinned: false, revision: 1 });
  expect(await member.keys("?q=alru")).toEqual([paste.key]);
  await member.edit(paste, { content: "more" });
  expect(await member.edit(paste, { tags: [], base_revision: 1 })).toBeProblem(409);
  expect(await details()).toMatchObject({ tags: ["walrus"], revision: 2 });

  const archive = unzipSync((await visitor.get("/api/v1/account/export", auth)).bytes);
  expect(JSON.parse(Buffer.from(archive["index.json"]).toString())).toContainEqual(
    expect.objectContaining({ paste_id: paste.key, tags: ["walrus"], pinned: false }),
  );
});

test("of edits that add and remove tags at once, none is lost @services", async ({ site }) => {
  const { visitor, auth, ...member } = await apiMember(site);
  const paste = await member.create({ content: "text", tags: ["old", "kept"] });
  const added = TOO_MANY.slice(0, 8);
  const edits = [
    { content: "more", add_tags: ["#Walrus"] },
    { remove_tags: ["OLD"] },
    ...added.map((tag) => ({ add_tags: [tag] })),
  ];

  for (const reply of await Promise.all(edits.map((edit) => member.edit(paste, edit))))
    expect(reply).toHaveStatus(200);
  for (const others of [{}, { title: "New" }]) {
    const refused = await member.edit(paste, { ...others, add_tags: TOO_MANY.slice(1) });
    expect(refused.json.detail).toContain("would have more than 20 tags");
  }

  const { tags, revision } = (await visitor.details(paste, auth)).json;
  expect([tags.sort(), revision]).toEqual([["kept", ...added, "walrus"], 2]);
  expect(await member.keys("?q=alru+t7")).toEqual([paste.key]);
});

test("a refusal of tags names its cause", async ({ site, guest }) => {
  const { visitor, auth } = await apiMember(site);
  for (const [tags, words] of [
    [TOO_MANY, "up to 20 tags, and this would give it 21"],
    [["x".repeat(51)], "longer than 50 characters"],
    [["x".repeat(5000)], "at most 4,000 characters in all"],
    [["a,b"], "holds a comma"],
    ["a", "must be a list"],
  ] as const) {
    const refused = await visitor.tryCreate({ content: "text", tags }, auth);
    expect(refused).toBeProblem(400);
    expect(refused.json.detail).toContain(words);
  }

  for (const query of ["?tags=a", "?pin=1"]) {
    const refused = await guest.tryUpload("text", query);
    expect(refused).toHaveStatus(401);
    expect(refused.text).toContain("Tags and pins need an account");
  }
  await guest.create({ content: "text", tags: [], pinned: false });
});

test("nobody but the owner learns of a tag", async ({ site, guest }) => {
  const [owner, admin] = [await apiMember(site), await apiMember(site, "admin")];
  const [tag, title] = ["zq7tag", "zq7title"];
  const files = [{ name: "a.txt", content: "text" }];
  const paste = await owner.create({ files, title, tags: [tag], visibility: "public" });
  const [ownSession, adminSession] = await Promise.all(
    [owner, admin].map((member) => sessionOf(member.visitor, member)),
  );
  const readings = Object.values(ROUTES).filter(
    ({ spoils, gives }) => !spoils && gives !== "report",
  );
  async function readBy(credentials: Record<string, string>): Promise<string> {
    const replies = await Promise.all(
      readings.map(({ method = "GET", path, headers, body }) =>
        guest.send(method, path.replace("KEY", paste.key), { ...headers, ...credentials }, body),
      ),
    );
    return replies.map(({ headers, text }) => JSON.stringify(headers) + text).join();
  }

  // The owner comes first, and so fills any cache.
  for (const own of [owner.auth, ownSession]) expect(await readBy(own)).toContain(tag);
  const seen = [];
  for (const other of [{}, bearer(paste.deleteToken), admin.auth, adminSession])
    seen.push(await readBy(other));
  seen.push((await guest.get(`/?fork=${paste.key}`, ownSession)).text);
  await report(guest, paste);
  seen.push(JSON.stringify(await caseOf(site, paste)));
  seen.push((await adminApi(site)("GET", `/pastes/${paste.key}`)).text);
  seen.push((await guest.get(`/admin/case?link=${paste.key}`, adminSession)).text);

  for (const text of seen) {
    expect(text).toContain(title);
    expect(text).not.toContain(tag);
  }
  expect(site.log).not.toContain(tag);
  await guest.delete(paste);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? "with scripts" : "without scripts", () => {
    test.use({ javaScriptEnabled });

    test("the editor sets tags, keeps them after an error, and merges them", async ({
      page,
      site,
    }) => {
      const owner = await signedInOwner(page, site);
      const form = editor(page);
      await form.open();
      await form.text.fill("text");
      await form.tags.fill(TOO_MANY.join(" "));
      await form.create.click();
      await expect(form.error).toContainText("up to 20 tags");
      await expect(form.tags).toHaveValue(TOO_MANY.join(" "));
      await form.tags.fill("#Prod old,");
      const { key } = await form.submit();

      await form.open(`/edit/${key}`);
      await expect(form.tags).toHaveValue("prod, old");
      await owner.revise(key, { tags: ["prod", "old", "theirs"], pinned: true });
      await form.tags.fill("prod, mine");
      await saveEdit(page, key);

      const tags = ["prod", "theirs", "mine"];
      expect(await owner.details(key)).toMatchObject({ tags, pinned: true, revision: 1 });
    });
  });
}

test("a draft keeps its tags, and a guest can still send it", async ({ page, site }) => {
  await signedInOwner(page, site);
  const form = editor(page);
  await form.open();
  await form.tags.fill("later");
  await form.open();
  await expect(form.tags).toHaveValue("later");
  await expectNoAxeViolations(page);
  await form.text.fill("text");

  await page.context().clearCookies();
  await form.open();
  await expect(form.text).toHoldText("text");
  await expect(form.tags).toHaveCount(0);
  await form.submit();
});

test("a tag that is taken back after a lost answer does not stay", async ({ page, site }) => {
  const owner = await signedInOwner(page, site);
  const key = await owner.create({ content: "text", tags: ["first"] });
  const form = editor(page);
  await form.open(`/edit/${key}`);
  await page.route(`/api/editor/${key}`, (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await form.tags.fill("mistake");
  await button(page, "Save").click();
  await expect(form.error).not.toBeEmpty();
  expect((await owner.details(key)).tags).toEqual(["mistake"]);

  await form.tags.fill("first");
  await saveEdit(page, key);

  expect((await owner.details(key)).tags).toEqual(["first"]);
});
