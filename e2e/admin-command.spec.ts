import { stat } from "node:fs/promises";
import { join } from "node:path";
import { adminCommand } from "./support/admin";
import { newEmail } from "./support/members";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { bearer } from "./support/visitor";

test("the command manages the members of a running site @services", async ({ site, guest }) => {
  const offcut = adminCommand(site.storage);
  const email = newEmail();

  const token = (await offcut(["add", email], "a long password\n")).stdout.trim();
  const ownPastes = () => guest.get("/api/v1/pastes", bearer(token));
  expect(await ownPastes()).toHaveStatus(200);

  await offcut(["plan", email, "paid"]);
  await offcut(["disable", email]);
  expect(await ownPastes()).toBeProblem(401);
  const listed = await offcut(["users", email, "--json"]);
  expect(JSON.parse(listed.stdout)).toMatchObject({ email, plan: "paid", disabled: true });

  expect((await offcut(["enable", email])).stdout).toContain(`paid   active    ${email}`);
  const link = new URL((await offcut(["reset-link", email])).stdout);
  expect((await guest.get(link.pathname)).text).toContain(email);
});

test("a failure is one line, free of control characters", async ({ site }) => {
  const offcut = adminCommand(site.storage);
  expect(await offcut(["disable", "\u001B[2J@example.com"])).toEqual({
    status: 1,
    stdout: "",
    stderr: "There is no such member.\n",
  });
  expect((await offcut(["add", newEmail()], "short")).stderr).toBe(
    "The password must have 8 characters or more.\n",
  );
});

test("the command works after the site has crashed", async ({ startSite }) => {
  const site = await startSite();
  await site.stop("SIGKILL");
  const offcut = adminCommand(site.storage, { APP_URL: "https://paste.example.com" });

  const invited = await offcut(["invite", "first@example.com", "--plan", "admin"]);

  expect(invited).toMatchObject({ status: 0, stderr: "" });
  const link = new URL(invited.stdout);
  expect(link.origin).toBe("https://paste.example.com");
  await site.start();
  expect((await site.visitor().get(link.pathname)).text).toContain("first@example.com");
});

test("a data folder with a long path has a channel too, for its owner alone", async ({
  startSite,
  newStorage,
}) => {
  test.skip(onServices, "On PostgreSQL the command needs no channel");
  const storage = await newStorage();
  const DATA_DIR = join(storage.folder, "long".repeat(40));
  const site = await startSite({ DATA_DIR }, storage);

  const { stdout } = await adminCommand(storage, { DATA_DIR })(["invite", newEmail()]);

  expect(new URL(stdout).origin).toBe(site.url);
  expect((await stat(join(DATA_DIR, "control"))).mode & 0o777).toBe(0o700);
});
