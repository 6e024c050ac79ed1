// When an action redirects, Next fetches that page with the sender's cookies. Unless it is told this
// server's address, it asks port 3000, and behind a TLS proxy it asks over TLS.
import { newMember, submitSignIn } from "./support/members";
import { expect, test } from "./support/test";

test("an action's answer brings the page that it leads to, also behind a TLS proxy", async ({
  page,
  site,
  address,
}) => {
  const member = await newMember(site);
  await page.setExtraHTTPHeaders({ "x-forwarded-for": address, "x-forwarded-proto": "https" });
  await page.goto("/sign-in");
  const answer = page.waitForResponse((reply) => reply.request().method() === "POST");
  await submitSignIn(page, member);

  expect((await answer).headers()).toMatchObject({
    "x-action-redirect": expect.stringContaining("/mine"),
    "content-type": expect.stringContaining("text/x-component"),
  });
});
