import { randomUUID } from "node:crypto";
import { apiMember } from "./support/api-member";
import { newAlias, TARGET } from "./support/linker";
import type { Reply } from "./support/reply";
import { objectsAddedBy, onServices } from "./support/storage/storage";
import { expect, test } from "./support/test";
import { asShell, type Visitor } from "./support/visitor";

const keyed = (key: string = randomUUID()) => ({ "idempotency-key": key });
const answerOf = ({ status, text, headers }: Reply) => [status, text, headers["x-delete-token"]];
const distinct = (replies: Reply[]) => new Set(replies.map((each) => String(answerOf(each)))).size;

function form(fields: Record<string, string>): [object, string] {
  const boundary = randomUUID();
  const parts = Object.entries(fields).map(
    ([name, value]) =>
      `--${boundary}\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${value}\r\n`,
  );
  return [
    { "content-type": `multipart/form-data; boundary=${boundary}` },
    `${parts.join("")}--${boundary}--\r\n`,
  ];
}

const WAYS: Record<string, (text: string) => [string, string, object, string]> = {
  JSON: (content) => ["POST", "/api/v1/pastes", {}, JSON.stringify({ content })],
  "a bare upload": (text) => ["PUT", "/a.txt?ttl=1h", {}, text],
  "a multipart upload": (file) => ["POST", "/", ...form({ file })],
  hastebin: (text) => ["POST", "/documents", {}, text],
  "pastebin.com": (api_paste_code) => [
    "POST",
    "/api/api_post.php",
    ...form({ api_dev_key: "any", api_option: "paste", api_paste_code }),
  ],
};

for (const [name, way] of Object.entries(WAYS)) {
  test(`a repeat by ${name} gets the first answer, from any address`, async ({ site }) => {
    const header = keyed();
    function send(text: string, key = header) {
      const [method, path, headers, body] = way(text);
      return site.visitor().send(method, path, { ...asShell, ...headers, ...key }, body);
    }
    const first = await send("text");
    expect(first.status).toBeLessThan(300);

    const added = await objectsAddedBy(site.storage, async () => {
      expect(answerOf(await send("text"))).toEqual(answerOf(first));
      expect(await send("other text")).toHaveStatus(422);
      expect(await send("text", keyed("x".repeat(19)))).toHaveStatus(400);
    });

    expect(added).toEqual([]);
  });
}

test("any other option is another body, and the spelling of the same ones is not", async ({
  guest,
}) => {
  const key = randomUUID();
  const fields = { content: "text", password: "one" };
  const first = await guest.tryCreate(fields, keyed(key));

  for (const other of [{ password: "two" }, { burn_after_reading: true }, { ttl_seconds: null }])
    expect(await guest.tryCreate({ ...fields, ...other }, keyed(key))).toBeProblem(422, /Key/);
  const respelled = { title: null, password: "one", visibility: "unlisted", content: "text" };
  expect((await guest.tryCreate(respelled, keyed(`"${key}"`))).json).toEqual(first.json);
});

test("a refusal leaves the key free", async ({ guest }) => {
  const header = keyed();
  expect(await guest.tryCreate({ content: "" }, header)).toHaveStatus(400);
  expect(await guest.tryCreate({ content: "text" }, header)).toHaveStatus(201);
});

test("repeats at once take one unit of quota, and are answered when it is spent", async ({
  guest,
}) => {
  const repeats = (header: ReturnType<typeof keyed>) =>
    Promise.all(Array.from({ length: 15 }, () => guest.tryCreate({ content: "text" }, header)));

  expect(distinct(await repeats(keyed()))).toBe(1);
  for (let made = 1; made < 9; made++) await guest.create();
  const last = keyed();
  const replies = [...(await repeats(last)), ...(await repeats(last))];

  expect(replies[0]).toHaveStatus(201);
  expect(distinct(replies)).toBe(1);
  expect(await guest.tryCreate({ content: "text" }, keyed())).toHaveStatus(429);
});

test("one key gives a guest and each member an answer of their own", async ({ site, guest }) => {
  const header = keyed();
  const senders = [{}, (await apiMember(site)).auth, (await apiMember(site)).auth];
  const replies: Reply[] = [];
  for (const auth of senders)
    replies.push(await guest.tryCreate({ content: "text" }, { ...auth, ...header }));

  expect(replies.map(({ status }) => status)).toEqual([201, 201, 201]);
  expect(distinct(replies)).toBe(3);
  const asForm = await guest.get("/api/editor", { ...header, "x-offcut-editor": "1" });
  expect(asForm.json, "the editor's route knows no program's key").toEqual([]);
});

test("a repeat does not bring back a deleted paste", async ({ guest }) => {
  const header = keyed();
  const { json } = await guest.tryCreate({ content: "a mistake" }, header);
  const paste = { key: json.paste_id, deleteToken: json.delete_token };
  await guest.delete(paste);

  expect((await guest.tryCreate({ content: "a mistake" }, header)).json).toEqual(json);
  expect(await guest.raw(paste)).toHaveStatus(404);
});

const shorten = (visitor: Visitor, headers: Record<string, string>, alias?: string) =>
  visitor.send("POST", "/api/v1/links", headers, JSON.stringify({ url: TARGET, alias }));

test("a short link's repeat is no clash with its own alias", async ({ site }) => {
  const { visitor, auth } = await apiMember(site);
  const [headers, alias] = [{ ...auth, ...keyed() }, newAlias()];
  const first = await shorten(visitor, headers, alias);
  expect(first).toHaveStatus(201);

  expect(answerOf(await shorten(visitor, headers, alias))).toEqual(answerOf(first));
  expect(await shorten(visitor, headers, newAlias())).toBeProblem(422);
  const second = { ...auth, ...keyed() };
  expect(await shorten(visitor, second, alias)).toBeProblem(409);
  expect(await shorten(visitor, second)).toHaveStatus(201);
});

test("another site's script may send the header", async ({ guest }) => {
  const asking = { origin: "https://example.com", "access-control-request-method": "POST" };
  const { headers } = await guest.send("OPTIONS", "/api/v1/pastes", asking);
  expect(headers["access-control-allow-headers"]).toContain("Idempotency-Key");
});

test("tries that race on two servers make one paste or link, and fail no other", async ({
  startSite,
  newStorage,
}) => {
  test.skip(!onServices, "The embedded database takes one server.");
  const storage = await newStorage();
  const settings = { RATE_LIMITS: "off", APP_URL: "http://paste.test" };
  const sites = await Promise.all([1, 2].map(() => startSite(settings, storage)));
  const visitors = sites.map((site) => site.visitor());
  const { auth } = await apiMember(sites[0]);
  for (const visitor of visitors) await Promise.all([visitor.create(), shorten(visitor, auth)]);
  // Holds each statement open after it has taken a receipt's id, so that its rival meets that.
  await storage.sql!(`
    CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql
      AS 'BEGIN PERFORM pg_sleep(0.5); RETURN NULL; END';
    CREATE TRIGGER linger AFTER INSERT ON "Receipt" EXECUTE FUNCTION linger()`);

  const rounds = Array.from({ length: 6 }, async (_, round) => {
    const [headers, alias] = [{ ...auth, ...keyed() }, newAlias()];
    const send = (visitor: Visitor) =>
      round % 3
        ? visitor.tryCreate({ content: "text" }, headers)
        : shorten(visitor, headers, alias);
    const [replies] = await Promise.all([
      Promise.all(visitors.map(send)),
      ...visitors.map((visitor) => visitor.create()),
    ]);
    expect(replies[0]).toHaveStatus(201);
    expect(distinct(replies)).toBe(1);
  });
  await Promise.all(rounds);

  expect(await storage.sql!(`SELECT count(*)::int FROM "Paste"`)).toEqual([{ count: 22 }]);
});
