import { adminApi, adminCommand } from "./support/admin";
import { apiMember } from "./support/api-member";
import { newEmail } from "./support/members";
import { expect, test } from "./support/test";
import { bearer, pathsOf } from "./support/visitor";

test("an entry can be sent back to the blocklist just as it was listed", async ({ site }) => {
  const [api, value] = [adminApi(site), `listed${Date.now()}`];
  const listed = async () =>
    (await api("GET", "/blocklist")).json.items.find((item) => item.value === value);
  await api("POST", "/blocklist", { kind: "word", value });
  const entry = await listed();

  expect(await api("DELETE", "/blocklist", entry)).toHaveStatus(204);
  expect(await listed()).toBeUndefined();
  expect(await api("POST", "/blocklist", entry)).toHaveStatus(204);
  expect(await api("POST", "/blocklist", { ...entry, label: "Copied" })).toHaveStatus(204);
  expect(await listed()).toMatchObject({ label: "Copied" });
  expect(await api("POST", "/blocklist", { ...entry, lable: "Typo" })).toBeProblem(400);
});

test("a takedown shows at once on every route, and a restore undoes it", async ({
  site,
  guest,
}) => {
  const api = adminApi(site);
  const paste = await guest.create({ content: "disputed" });
  for (const path of pathsOf(paste)) expect(await guest.get(path)).toHaveStatus(200);

  expect(await api("POST", `/pastes/${paste.key}/takedown`)).toHaveStatus(204);
  for (const path of pathsOf(paste)) expect(await guest.get(path), path).toHaveStatus(451);

  expect(await api("POST", `/pastes/${paste.key}/restore`)).toHaveStatus(204);
  expect(await guest.raw(paste)).toServe("disputed");

  expect(await api("DELETE", `/pastes/${paste.key}`)).toHaveStatus(204);
  expect(await guest.raw(paste)).toHaveStatus(404);
});

test("every moderator's route takes a private paste for an absent one", async ({ site, guest }) => {
  const [api, owner] = [adminApi(site), await apiMember(site)];
  const secret = await owner.create({ content: "mine", visibility: "private" });
  const burned = await guest.create({ content: "once", burn_after_reading: true });
  await guest.reveal(burned);
  const { paths } = (await guest.get("/api/v1/openapi.json")).json;
  const routes = Object.keys(paths).filter((path) => path.startsWith("/api/v1/admin/pastes/"));
  expect(routes).not.toEqual([]);

  for (const route of routes) {
    for (const method of Object.keys(paths[route])) {
      const on = (key: string) =>
        api(method, route.replace("/api/v1/admin", "").replace("{key}", key));
      const absent = await on("aB3dE5gH7j");
      expect(absent, route).toBeProblem(404);
      expect((await on(secret.key)).text, route).toBe(absent.text);
      expect(await on(burned.key), route).toBeProblem(410);
    }
  }
  expect(await owner.visitor.raw(secret, owner.auth)).toServe("mine");
  expect((await api("GET", "/audit")).text).not.toContain(secret.key);
});

test("a blocked text is hidden when it returns, even in other case and spacing", async ({
  site,
  guest,
}) => {
  const first = await guest.create({ content: "Buy the miracle cure today" });
  expect(await adminApi(site)("POST", `/pastes/${first.key}/block`)).toHaveStatus(204);
  expect(await guest.raw(first)).toHaveStatus(451);

  const other = await guest.create({ content: "There is no miracle cure today" });
  const again = await site.visitor().create({ content: "BUY the  miracle\ncure today\n" });

  await expect.poll(async () => (await guest.raw(again)).status).toBe(451);
  expect(await guest.raw(other)).toHaveStatus(200);
});

test("the audit log says who did what to members and pastes, in pages", async ({ site, guest }) => {
  const [admin, email, paste] = [await apiMember(site, "admin"), newEmail(), await guest.create()];
  const [api, asAdmin] = [adminApi(site), adminApi(site, bearer(admin.token))];

  await asAdmin("POST", "/invitations", { email });
  await asAdmin("POST", `/users/${email}/reset-link`);
  await api("PATCH", `/users/${email}`, { plan: "paid", disabled: true });
  await api("DELETE", `/users/${email}`);
  await adminCommand(site.storage)(["takedown", paste.key]);

  const first = (await api("GET", "/audit?limit=4")).json;
  const second = (await api("GET", `/audit?limit=2&cursor=${first.next_cursor}`)).json;
  expect(
    [...first.items, ...second.items].map(({ by, action, subject }) => [by, action, subject]),
  ).toEqual([
    ["command line", "hide", paste.key],
    ["ADMIN_TOKEN", "delete account", email],
    ["ADMIN_TOKEN", "disable", email],
    ["ADMIN_TOKEN", "set plan to paid", email],
    [admin.email, "make reset link", email],
    [admin.email, "invite as free", email],
  ]);
  expect(await api("GET", "/audit?cursor=x")).toBeProblem(400, /cursor/);
});

test("the command blocks a word, lists what it caught, and restores it by its link", async ({
  site,
  guest,
}) => {
  const offcut = adminCommand(site.storage);
  await offcut(["block", "word", "flimflam"]);
  const paste = await guest.create({ content: "pure flimflam" });
  await expect.poll(async () => (await guest.raw(paste)).status).toBe(451);
  expect((await offcut(["queue"])).stdout).toContain(`${paste.key}  hidden  blocklist`);

  expect(await offcut(["unblock", "word", "flimflam"])).toMatchObject({ status: 0, stderr: "" });
  await offcut(["restore", `${site.url}/raw/${paste.key}`]);

  expect(await guest.raw(paste)).toServe("pure flimflam");
  expect((await adminApi(site)("GET", "/blocklist")).text).not.toContain("flimflam");
  expect(await offcut(["takedown", "nonsense"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("link"),
  });
});
