import { adminApi } from "./support/admin";
import { startMailbox } from "./support/mailbox";
import { newEmail, newMember, sessionOf, signIn } from "./support/members";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

test("every admin route takes an admin's token, and no other credential", async ({
  site,
  guest,
}) => {
  const [admin, member] = [await newMember(site, "admin"), await newMember(site, "paid")];
  const { cookie } = await sessionOf(guest, admin);
  const { paths } = (await guest.get("/api/v1/openapi.json")).json;
  const routes = Object.keys(paths).filter((path) => path.startsWith("/api/v1/admin/"));
  expect(routes).not.toEqual([]);

  for (const route of routes) {
    for (const method of Object.keys(paths[route])) {
      const send = (headers = {}) => guest.send(method, route.replace(/{\w+}/, "nobody"), headers);
      expect(await send()).toBeProblem(401);
      expect(await send({ cookie })).toBeProblem(401);
      expect(await send(bearer("wrong"))).toBeProblem(401);
      expect(await send(bearer(member.token))).toBeProblem(403);
      const allowed = await send(bearer(admin.token));
      const outcome = allowed.status < 300 ? "done" : allowed.json.code;
      expect(outcome).toMatch(/^(done|invalid|not_found|no_such_(link|team|user))$/);
    }
  }
});

test("only an admin is told that a route does not exist, and the commands' own do not", async ({
  site,
}) => {
  for (const [method, path] of [
    ["GET", "/nothing"],
    ["PUT", "/users"],
    ["GET", "/notes/aB3dE5gH7j"],
    ["POST", "/pastes/aB3dE5gH7j/constructor"],
    ["POST", "/backup"],
    ["PUT", "/secret-key"],
    ["GET", "/check"],
    ["DELETE", "/stray-objects"],
  ] as const) {
    expect(await adminApi(site, bearer("wrong"))(method, path), path).toBeProblem(401);
    expect((await adminApi(site)(method, path)).json.code, path).toBe("no_such_route");
  }
});

test("a bad request is told what is wrong", async ({ site }) => {
  const api = adminApi(site);
  const { email, password } = await newMember(site);
  const add = (fields: object) => api("POST", "/users", { email: newEmail(), password, ...fields });

  expect(await add({ email: email.toUpperCase() })).toBeProblem(409, /already/);
  expect(await add({ email: "nobody" })).toBeProblem(400, /email/);
  expect(await add({ password: "short" })).toBeProblem(400, /password/);
  expect(await add({ plan: "gold" })).toBeProblem(400, /free, paid, admin/);
  expect(await api("PATCH", `/users/${email}`, { disable: true })).toBeProblem(400, /disable/);
  expect(await api("PATCH", "/users/a%00b", { plan: "paid" })).toBeProblem(404, /member/);
  expect(await api("GET", "/users?cursor=1")).toBeProblem(400, /cursor/);
  expect(await api("GET", "/users?q=%00")).toBeProblem(400, /q/);
});

test("users are searched by a literal part of their address, in pages @services", async ({
  site,
}) => {
  const api = adminApi(site);
  for (const name of ["a_list1", "axlist", "a_list2", "a_list3"]) {
    await api("POST", "/invitations", { email: `${name}@example.com` });
  }

  const first = (await api("GET", "/users?q=A_LIST&limit=2")).json;
  const second = (await api("GET", `/users?q=A_LIST&limit=2&cursor=${first.next_cursor}`)).json;

  expect(first.items).toMatchObject([
    { email: "a_list3@example.com" },
    { email: "a_list2@example.com" },
  ]);
  expect(second).toMatchObject({ items: [{ email: "a_list1@example.com" }], next_cursor: null });
});

test("disabling ends sessions and links, and pauses tokens", async ({ site, guest, page }) => {
  const api = adminApi(site);
  const member = await newMember(site);
  const path = `/users/${member.email}`;
  const { link } = (await api("POST", `${path}/reset-link`)).json;
  await signIn(page, member);
  const { json } = await guest.tryCreate({ content: "x" }, bearer(member.token));
  const paste = { key: json.paste_id, deleteToken: json.delete_token };

  expect((await api("PATCH", path, { disabled: true })).json.disabled).toBe(true);
  expect(await guest.delete(paste)).toBeProblem(403, /disabled account/);
  expect(await guest.get("/api/v1/pastes", bearer(member.token))).toBeProblem(401);
  expect(await api("POST", `${path}/reset-link`)).toBeProblem(400, /disabled/);

  await api("PATCH", path, { disabled: false });
  expect(await guest.get("/api/v1/pastes", bearer(member.token))).toHaveStatus(200);
  expect(await guest.delete(paste)).toHaveStatus(204);
  await page.goto("/account");
  await expect(page).toHaveURL(/sign-in/);
  await page.goto(link);
  await expect(page.getByRole("main")).toContainText(/expired/);
});

test("the site is never left without an admin who can sign in @services", async ({ startSite }) => {
  const site = await startSite();
  const api = adminApi(site);
  const admins = [await newMember(site, "admin"), await newMember(site, "admin")];

  const replies = await Promise.all(
    admins.map(({ email }) => api("PATCH", `/users/${email}`, { plan: "free" })),
  );
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);

  const [demoted, last] = replies[0]?.status === 200 ? admins : admins.toReversed();
  expect(await api("PATCH", `/users/${last?.email}`, { disabled: true })).toBeProblem(409, /admin/);
  expect(await api("DELETE", `/users/${last?.email}`)).toBeProblem(409, /admin/);

  expect(await api("DELETE", `/users/${demoted?.email}`)).toHaveStatus(204);
  const invited = (await api("POST", "/invitations", { email: newEmail(), plan: "admin" })).json;
  expect(await api("PATCH", `/users/${last?.email}`, { plan: "paid" })).toBeProblem(409, /admin/);
  expect(await api("DELETE", `/users/${invited.email}`)).toHaveStatus(204);
});

test("an invitation goes by mail, or to the admin if the mail fails", async ({ startSite }) => {
  const mailbox = await startMailbox();
  const site = await startSite({ ...mailbox.settings, APP_URL: "https://paste.example.com" });
  const invite = async (email: string) =>
    (await adminApi(site)("POST", "/invitations", { email })).json;
  const pageAt = async (link: string) => (await site.visitor().get(new URL(link).pathname)).text;

  const mailed = await invite("mailed@example.com").finally(mailbox.stop);
  expect(mailed.link).toBeNull();
  expect(await pageAt(await mailbox.linkFor(mailed.email))).toContain(mailed.email);

  const unmailed = await invite("unmailed@example.com");
  expect(await pageAt(unmailed.link)).toContain(unmailed.email);
});
