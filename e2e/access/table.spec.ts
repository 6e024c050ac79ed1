import { newMember, sessionOf } from "../support/members";
import { unusedKey } from "../support/samples";
import { ADMIN_TOKEN } from "../support/site";
import { expect, test } from "../support/test";
import { bearer, withPassword } from "../support/visitor";
import { type Route, ROUTES } from "./routes";

const [TEXT, TITLE, PASSWORD] = ["the-secret-text", "the-secret-title", "open sesame"];

const KINDS = {
  public: { fields: { visibility: "public" } },
  unlisted: { fields: {} },
  private: { fields: { visibility: "private" } },
  password: { fields: { visibility: "public", password: PASSWORD } },
  burn: { fields: { visibility: "public", burn_after_reading: true } },
  burned: {
    fields: { burn_after_reading: true },
    after: (visitor, paste) => visitor.reveal(paste),
  },
  hidden: {
    fields: { visibility: "public" },
    async after(visitor, { key }) {
      await visitor.get(`/${key}`);
      await visitor.send("POST", `/api/v1/admin/pastes/${key}/takedown`, bearer(ADMIN_TOKEN));
    },
  },
  deleted: { fields: {}, after: (visitor, paste) => visitor.delete(paste) },
  "made private": {
    fields: { visibility: "public" },
    async after(visitor, { key }, owner) {
      await Promise.all(
        [`/${key}`, `/raw/${key}`, `/embed/${key}`].map((path) => visitor.get(path)),
      );
      await visitor.send("PATCH", `/api/v1/pastes/${key}`, owner, '{"visibility":"private"}');
    },
  },
};

/** The rules, written apart from the product's: the status of a refusal, or "granted". */
function verdict(route: Route, kind: string, reader): number | "granted" {
  const heeded = route.accepts.includes(reader.sends);
  const owner = heeded && reader.owner;
  if (kind === "deleted" || (kind.endsWith("private") && !owner)) return 404;
  if (kind === "burned" && !(owner && route.method === "DELETE")) return 410;
  if (owner) return "granted";
  if (route.gives === "owner") return 404;
  if (kind === "hidden") return 451;
  if (kind === "password" && !(heeded && reader.sends === "password")) return 401;
  return kind === "burn" && route.gives === "text" ? 428 : "granted";
}

/** What could tell two answers apart, less what differs between any two. */
const fingerprint = ({ status, headers, text }, key: string) => ({
  status,
  headers: Object.keys(headers).toSorted(),
  words: text.replaceAll(key, "KEY").replace(/<script.*?<\/script>|[\w+/-]{21,}=*/gs, ""),
});

test("every route, with every kind of paste, for every kind of reader", async ({ startSite }) => {
  test.slow();
  const site = await startSite({ RATE_LIMITS: "off" });
  const visitor = site.visitor();
  const [owner, other] = [await newMember(site), await newMember(site, "admin")];

  const readers = {
    "the owner's token": { sends: "token", owner: true, headers: bearer(owner.token) },
    "the owner's browser": {
      sends: "cookie",
      owner: true,
      headers: await sessionOf(visitor, owner),
    },
    "a stranger with the password": { sends: "password", headers: withPassword(PASSWORD) },
    "an admin's token": { sends: "token", headers: bearer(other.token) },
    "an admin's browser": { sends: "cookie", headers: await sessionOf(visitor, other) },
    "a stranger": { sends: "nothing", headers: {} },
  };

  async function make({ fields, after }) {
    // A failed build, so that the routes that show only failures show it too.
    const files = [
      { name: "a.txt", content: `main.c:7:3: error: ${TEXT}\nmake: *** [all] Error 1\n` },
    ];
    const { json } = await visitor.tryCreate(
      { files, title: TITLE, ...fields },
      bearer(owner.token),
    );
    const paste = { key: json.paste_id, deleteToken: json.delete_token };
    await after?.(visitor, paste, bearer(owner.token));
    return paste;
  }

  const faults: string[] = [];
  async function tryKind(routeName: string, route: Route, [kind, recipe]) {
    // Readers share a paste, the owner first, so that anything cached for one would reach the next.
    let paste = await make(recipe);
    for (const [readerName, reader] of Object.entries(readers)) {
      const ask = (key: string) =>
        visitor.send(
          route.method ?? "GET",
          route.path.replace("KEY", key),
          { ...route.headers, ...reader.headers },
          route.body,
        );
      const reply = await ask(paste.key);
      const check = (holds: boolean, fault: string) =>
        holds || faults.push(`${routeName}, ${kind}, ${readerName}: ${fault} (${reply.status})`);
      const expected = verdict(route, kind, reader);

      if (expected === "granted") {
        check(reply.status < 300, "refused");
        if (route.gives !== "owner")
          check(reply.text.includes(route.gives === "details" ? TITLE : TEXT), "not shown");
      } else {
        check(!reply.text.includes(TEXT) && !reply.text.includes(TITLE), "leaked");
        const isRevealPage = expected === 428 && reply.headers["content-type"]?.includes("html");
        if (route.gives === "owner") check(reply.status >= 300 || route.statusless, "allowed");
        else if (!route.statusless)
          check(reply.status === (isRevealPage ? 200 : expected), `not ${expected}`);
      }
      if (!["public", "unlisted"].includes(kind)) {
        check(reply.status === 307 || /no-store/.test(reply.headers["cache-control"]), "cacheable");
      }
      if (kind.endsWith("private") && expected === 404) {
        const nobody = unusedKey();
        expect
          .soft(fingerprint(reply, paste.key), `${routeName}, ${readerName}`)
          .toEqual(fingerprint(await ask(nobody), nobody));
      }

      const burns =
        kind === "burn" &&
        route.gives === "burning" &&
        !(reader.owner && route.accepts.includes(reader.sends));
      const deletes = route.method === "DELETE" && expected === "granted";
      if (kind === "burn" && !deletes) {
        check(
          (await visitor.details(paste)).status === (burns ? 410 : 200),
          burns ? "not burned" : "burned",
        );
      }
      if (burns || deletes) paste = await make(recipe);
    }
  }

  for (const [name, route] of Object.entries(ROUTES))
    await Promise.all(Object.entries(KINDS).map((kind) => tryKind(name, route, kind)));
  expect(faults).toEqual([]);
});
