import { credentialList } from "./support/abuse";
import { apiMember } from "./support/api-member";
import { newMember } from "./support/members";
import type { Reply } from "./support/reply";
import { unusedKey } from "./support/samples";
import { expect, test } from "./support/test";
import { asShell, keyOf, type Visitor } from "./support/visitor";

const GUEST_BYTES = 524_288;
const FORM = { "content-type": "application/x-www-form-urlencoded" };
const CANNOT_VIEW = "invalid permission to view this paste or invalid api_paste_key";

function call(visitor: Visitor, script: string, fields: object, headers = {}) {
  const body = new URLSearchParams({ api_dev_key: "any", ...fields }).toString();
  return visitor.send("POST", `/api/api_${script}.php`, { ...FORM, ...headers }, body);
}

const paste = (visitor: Visitor, fields = {}) =>
  call(visitor, "post", { api_option: "paste", api_paste_code: "text", ...fields });

const outcome = ({ status, text }: Reply) => [status, text.replace(/^Bad API request, /, "✗ ")];

test.describe("pastebin.com", () => {
  test("empty fields are absent, and the answer is the bare link", async ({ guest, site }) => {
    const empty = { api_user_key: "", api_paste_private: "", api_paste_expire_date: "" };

    const reply = await paste(guest, empty);

    const key = keyOf(reply.text);
    expect(reply).toServe(`${site.url}/${key}`);
    expect((await guest.details({ key })).json.visibility).toBe("unlisted");
    expect(await guest.get(`/raw.php?i=${key}`)).toServe("text");
  });

  test("expiries are read in any case", async ({ guest }) => {
    const days = { n: null, "1h": 1 / 24, "2W": 14, "1m": 30, "1Y": 365 };
    for (const [api_paste_expire_date, expected] of Object.entries(days)) {
      const key = keyOf((await paste(guest, { api_paste_expire_date })).text);
      const { created_at, expires_at } = (await guest.details({ key })).json;
      expect(expires_at && (Date.parse(expires_at) - Date.parse(created_at)) / 864e5).toBe(
        expected,
      );
    }
  });

  test("bytes are kept exactly, from either kind of form", async ({ guest, site }) => {
    const bytes = Buffer.from("Grüße aus Köln, a+b=c & 100%\r\nschöne Füße\n", "latin1");
    const fields = ["api_dev_key=any", "api_option=paste"];
    const forms = [
      [...fields, "api_paste_code@-"].flatMap((field) => ["--data-urlencode", field]),
      [...fields, "api_paste_code=<-"].flatMap((field) => ["--form", field]),
    ];
    for (const form of forms) {
      const { text } = await guest.curl([...form, `${site.url}/api/api_post.php`], bytes);
      expect(await guest.raw({ key: keyOf(text) })).toServe(bytes);
    }
  });

  test("the charset in either form's Content-Type counts", async ({ guest, site }) => {
    const fields = ["api_dev_key=any", "api_option=paste"];
    const forms = [
      [
        "-H",
        `Content-Type: ${FORM["content-type"]}; charset=ISO-8859-15`,
        ...[...fields, "api_paste_code@-"].flatMap((field) => ["--data-urlencode", field]),
      ],
      [...fields, "api_paste_code=<-;type=text/plain;charset=l9"].flatMap((field) => ["-F", field]),
    ];
    const bytes = Buffer.from("3 \xa4", "latin1");
    for (const form of forms) {
      const { text } = await guest.curl([...form, `${site.url}/api/api_post.php`], bytes);
      expect((await guest.reveal({ key: keyOf(text) })).json.files[0].content).toBe("3 €");
    }
  });

  test("each failure has an error status and pastebin.com's words", async ({ guest }) => {
    const failures: [object, number, string][] = [
      [{ api_dev_key: "" }, 400, "invalid api_dev_key"],
      [{ api_option: "constructor" }, 400, "invalid api_option"],
      [{ api_user_key: "x".repeat(32) }, 401, "invalid api_user_key"],
      [{ api_option: "list" }, 401, "invalid api_user_key"],
      [{ api_paste_code: "" }, 400, "api_paste_code was empty"],
      [{ api_paste_code: "x".repeat(GUEST_BYTES + 1) }, 413, "maximum paste file size exceeded"],
      [{ api_paste_code: "\n".repeat(2e6) }, 413, "maximum paste file size exceeded"],
      [{ api_paste_expire_date: "3D" }, 400, "invalid api_paste_expire_date"],
      [{ api_paste_private: "3" }, 400, "invalid api_paste_private"],
      [
        { api_paste_private: "2" },
        401,
        "A paste that is private, or for members or a team, needs an account.",
      ],
    ];
    for (const [fields, status, words] of failures) {
      expect(outcome(await paste(guest, fields))).toEqual([status, `✗ ${words}`]);
    }
  });

  test("text at the limit passes, though the user key comes after it", async ({ guest, site }) => {
    const { token } = await newMember(site, "paid");
    expect(await paste(guest, { api_paste_code: "\n".repeat(GUEST_BYTES) })).toHaveStatus(200);

    const api_paste_code = "{}\n;".repeat(10_485_760 / 4);
    const reply = await paste(guest, { api_paste_code, api_user_key: token });

    expect(await guest.raw({ key: keyOf(reply.text) })).toServe(api_paste_code);
  });

  test("a login replaces the last one's key, and no other token @limit", async ({
    guest,
    site,
  }) => {
    const member = await newMember(site, "paid");
    const logIn = (api_user_password: string) =>
      call(guest, "login", { api_user_name: member.email, api_user_password });
    const details = (api_user_key: string) =>
      call(guest, "post", { api_option: "userdetails", api_user_key });

    const [first, second] = [await logIn(member.password), await logIn(member.password)];

    expect(second.text).toHaveLength(32);
    expect(await details(first.text)).toHaveStatus(401);
    expect(await details(member.token)).toHaveStatus(200);
    expect((await details(second.text)).text).toContain("<user_account_type>1<");
    for (let tries = 0; tries < 10; tries++) {
      expect(outcome(await logIn("wrong"))).toEqual([403, "✗ invalid login"]);
    }
    expect(await logIn(member.password)).toHaveStatus(429);
  });

  test("another member can neither read, burn nor delete what is protected", async ({ site }) => {
    const [owner, other] = [await apiMember(site), await apiMember(site)];
    const ask = (script: string, api_option: string, api_paste_key: string) =>
      call(
        other.visitor,
        script,
        { api_option, api_paste_key, api_user_key: other.token },
        asShell,
      );
    const hidden = await owner.create({ content: "x", visibility: "private" });
    const locked = await owner.create({ content: "x", password: "sesame" });
    const once = await owner.create({ content: "x", burn_after_reading: true });

    expect(outcome(await ask("raw", "show_paste", hidden.key))).toEqual([404, `✗ ${CANNOT_VIEW}`]);
    expect(outcome(await ask("raw", "show_paste", locked.key))).toEqual([401, `✗ ${CANNOT_VIEW}`]);
    expect(await ask("raw", "show_paste", once.key)).toHaveStatus(428);
    for (const key of [hidden.key, locked.key, unusedKey()]) {
      const refusal = [403, "✗ invalid permission to remove paste"];
      expect(outcome(await ask("post", "delete", key))).toEqual(refusal);
    }
    expect(await owner.keys()).toHaveLength(3);
  });

  test("a page on another site cannot paste or sign in through its visitors", async ({ guest }) => {
    const fields = { api_option: "paste", api_paste_code: "x" };
    for (const script of ["post", "login"]) {
      const reply = await call(guest, script, fields, { "sec-fetch-site": "cross-site" });
      expect(reply.text).toContain("Other sites cannot");
    }
  });
});

test("a page on another site cannot upload through its visitors", async ({ guest }) => {
  for (const path of ["/documents", "/"]) {
    for (const mode of ["cors", "navigate"]) {
      const headers = { "sec-fetch-site": "cross-site", "sec-fetch-mode": mode };
      expect(await guest.send("POST", path, headers, "x"), `${path} ${mode}`).toHaveStatus(403);
    }
  }
});

test("hastebin takes a multipart field, and words errors as a message", async ({ guest, site }) => {
  const { json } = await guest.curl(["--form", "data=<-", `${site.url}/documents`], "a\r\nb");
  expect(await guest.raw(json)).toServe("a\r\nb");

  const failures = [
    [await guest.send("POST", "/documents", {}, ""), 400, "empty"],
    [await guest.send("POST", "/documents", {}, "x".repeat(GUEST_BYTES + 1)), 413, "524288"],
    [await guest.get(`/documents/${unusedKey()}`), 404, "no such paste"],
  ] as const;
  for (const [reply, status, cause] of failures) {
    expect([reply.status, reply.json]).toEqual([
      status,
      { message: expect.stringContaining(cause) },
    ]);
  }
});

test("both protocols draw on the one quota, and are scanned", async ({ guest, site }) => {
  const dumps = [
    keyOf((await paste(guest, { api_paste_code: credentialList() })).text),
    (await guest.send("POST", "/documents", {}, credentialList())).json.key,
  ];
  for (let made = dumps.length; made < 10; made++) await guest.create();

  for (const reply of [await paste(guest), await guest.send("POST", "/documents", {}, "x")]) {
    expect(reply).toHaveStatus(429);
    expect(reply.headers["retry-after"]).toBeDefined();
    expect(reply.text).toMatch(/^(Bad API request, |\{"message":")The limit is 10/);
  }
  for (const key of dumps) {
    await expect.poll(async () => (await site.visitor().raw({ key })).status).toBe(451);
  }
});
