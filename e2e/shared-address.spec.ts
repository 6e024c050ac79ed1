import { adminApi } from "./support/admin";
import { apiMember } from "./support/api-member";
import { linker } from "./support/linker";
import { sessionOf } from "./support/members";
import { unusedKey } from "./support/samples";
import { onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { bearer, type Visitor, withPassword } from "./support/visitor";

/** Guesses keys until refused, and says how many tries that gave. */
async function guessKeys(guesser: () => Visitor, headers = () => ({})): Promise<number> {
  let tries = 0;
  while (tries < 100 && (await guesser().raw({ key: unusedKey() }, headers())).status === 404)
    tries++;
  return tries;
}

test("one dead link, opened again and again, locks nobody out @limit", async ({ guest }) => {
  const [dead, live] = [await guest.create(), await guest.create({ content: "text" })];
  await guest.delete(dead);

  for (let n = 0; n < 40; n++) expect(await guest.raw(dead)).toHaveStatus(404);

  expect(await guest.raw(live)).toServe("text");
  expect([29, 30]).toContain(await guessKeys(() => guest));
});

test("beside a guesser, a delete token still works, and a wrong one tells nothing @limit", async ({
  guest,
}) => {
  const paste = await guest.create();
  await guessKeys(() => guest);

  for (const key of [paste.key, unusedKey()]) {
    expect(await guest.delete({ key, deleteToken: "wrong" })).toBeProblem(429);
    expect(await guest.details({ key }, bearer("wrong"))).toBeProblem(429);
  }
  expect(await guest.details(paste, bearer(paste.deleteToken))).toHaveStatus(200);
  expect(await guest.delete(paste)).toHaveStatus(204);
});

test("a member who is over budget still reaches their own pastes, and no other @limit", async ({
  site,
  guest,
}) => {
  const { visitor, auth, token, create } = await apiMember(site);
  const [own, other] = [await create({ content: "mine" }), await guest.create()];
  await guessKeys(
    () => visitor,
    () => auth,
  );

  expect(await visitor.raw(other, auth)).toHaveStatus(429);
  expect(await visitor.raw(own, auth)).toServe("mine");
  expect(await visitor.delete({ ...own, deleteToken: token })).toHaveStatus(204);
});

test("wrong passwords for one paste leave another open, to thirty at once @limit", async ({
  guest,
}) => {
  const locked = { content: "text", password: "right" };
  const [one, other] = [await guest.create(locked), await guest.create(locked)];
  for (let n = 0; n < 12; n++) await guest.raw(one, withPassword("wrong"));

  const readers = Array.from({ length: 30 }, () => guest.raw(other, withPassword("right")));

  for (const reply of await Promise.all(readers)) expect(reply).toServe("text");
  expect(await guest.raw(one, withPassword("wrong"))).toHaveStatus(429);
});

test("colleagues' reports do not use up an author's appeal", async ({ site, guest }) => {
  const [own, spam] = [await guest.create(), await guest.create()];
  await adminApi(site)("POST", `/pastes/${own.key}/takedown`);
  const report = () =>
    guest.send("POST", `/api/v1/pastes/${spam.key}/reports`, {}, '{"reason":"spam"}');
  for (let n = 0; n < 11; n++) await report();
  expect(await report()).toBeProblem(429);

  const appeal = `/api/v1/pastes/${own.key}/appeal`;
  expect(
    await guest.send("POST", appeal, bearer(own.deleteToken), '{"message":"Why?"}'),
  ).toHaveStatus(202);
});

test("all other sites share one budget, apart from their visitor's own @limit", async ({
  guest,
}) => {
  const open = await guest.create({ content: "text" });
  const locked = await guest.create({ content: "text", password: "right" });
  let sites = 0;
  const elsewhere = () => ({ origin: `https://${++sites}.example` });
  const link = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };

  for (let n = 0; n < 11; n++) await guest.raw(locked, { ...withPassword("no"), ...elsewhere() });
  expect(await guest.raw(locked, { ...withPassword("no"), ...elsewhere() })).toHaveStatus(429);
  expect([30, 31]).toContain(await guessKeys(() => guest, elsewhere));

  expect(await guest.raw(locked, withPassword("right"))).toServe("text");
  for (const foreign of [link, { ...link, "sec-fetch-dest": "iframe", "sec-fetch-user": "?1" }])
    expect(await guest.details(open, foreign)).toBeProblem(429);
  expect(await guest.details(open, { ...link, "sec-fetch-user": "?1" })).toHaveStatus(200);
});

test("servers count distinct keys together, through Redis @limit", async ({ startSite }) => {
  test.skip(!onServices, "needs Redis");
  const one = await startSite();
  const two = await startSite({}, one.storage);
  const { address } = one.visitor();
  let turn = 0;
  const either = () => (turn++ % 2 ? one : two).visitor(address);
  const dead = { key: unusedKey() };

  for (let n = 0; n < 40; n++) expect(await either().raw(dead)).toHaveStatus(404);

  expect([29, 30]).toContain(await guessKeys(either));
});

test("beside a guesser, members keep their embeds, short links and reports @limit", async ({
  site,
  guest,
}) => {
  const [one, other] = [await linker(site), await linker(site)];
  const paste = await site.visitor().create({ content: "framed" });
  const code = await one.shorten();
  const report = (headers = {}) =>
    guest.send("POST", `/api/v1/pastes/${paste.key}/reports`, headers, '{"reason":"other"}');
  for (const headers of [{}, one.auth]) {
    for (let n = 0; n < 11; n++) await report(headers);
    expect(await report(headers)).toBeProblem(429, /reports/);
  }
  await guessKeys(() => guest);
  expect(await guest.get(`/embed/${paste.key}`)).toHaveStatus(429);

  expect(await report(other.auth)).toHaveStatus(202);
  expect((await guest.get(`/embed/${paste.key}`, await sessionOf(guest, other))).text).toContain(
    "framed",
  );
  expect(await guest.get(`/s/${code}`, other.auth)).toHaveStatus(302);
});
