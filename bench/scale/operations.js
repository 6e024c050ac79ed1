// What the suite times, and what the test of the plans explains.
import { accepted, draftOf, GUEST } from "./seed.js";

const PAGE = 50;
const EXPIRED_AT_ONCE = 200;
const SCANNED_AT_ONCE = 32;

/** The keys of `count` pastes from a random place in the key order, and so from all over the table. */
const somePastes = (count, condition) => `
  SELECT key FROM "Paste" WHERE key > chr(48 + ${Math.floor(Math.random() * 60)}) || '${crypto.randomUUID()}'
    AND ${condition} ORDER BY key LIMIT ${count}`;

/** Real pastes are younger than all the filler, and must stay. */
export const IS_FILLER = `"createdAt" < now() - interval '1 day'`;

function expectCount(count, wanted) {
  if (count !== wanted) throw new Error(`Expected ${wanted}, and got ${count}`);
}

/** Each has a `run`, and may have a `prepare` that gives it something to do. */
export function operationsOn(product, { db }, { heavy, keys, deepCursor }) {
  const state = { turn: 0 };
  const nextKey = () => keys[state.turn++ % keys.length];
  const list = (filter, wanted) => ({
    async run() {
      const { pastes } = await product.findOwnPastes(heavy, { limit: PAGE, ...filter });
      expectCount(pastes.length, wanted);
    },
  });
  const create = (actor) => ({
    prepare: () => (state.draft = draftOf(1e6 + state.turn++)),
    run: async () => accepted(await product.createPaste(state.draft, actor)),
  });

  return {
    View: { run: async () => accepted(await product.openPaste(nextKey(), GUEST)) },
    "Create, by a guest": create(GUEST),
    "Create, by a member": create(heavy),
    "My pastes": list({}, PAGE),
    "My pastes, a deep page": list({ after: deepCursor }, PAGE),
    "Search, a rare word": list({ query: '"marker7 "' }, 1),
    "Search, a word in every paste": list({ query: "request" }, PAGE),
    "My links": list({ links: true }, 20),
    Recent: {
      run: async () => expectCount((await product.listRecent(PAGE, GUEST)).length, PAGE),
    },
    "Claim and scan 32": {
      prepare: () =>
        db.revision.updateMany({
          where: { pasteKey: { in: Array.from({ length: SCANNED_AT_ONCE }, nextKey) } },
          data: { scanDueAt: new Date(0) },
        }),
      run: async () => expectCount(await product.scanRevisions(SCANNED_AT_ONCE), SCANNED_AT_ONCE),
    },
    "Expire 200": {
      prepare: () =>
        db.$executeRawUnsafe(`UPDATE "Paste" SET "expiresAt" = "createdAt"
          WHERE key = ANY(ARRAY(${somePastes(EXPIRED_AT_ONCE, IS_FILLER)}))`),
      run: async () => expectCount(await product.removeExpired(EXPIRED_AT_ONCE), EXPIRED_AT_ONCE),
    },
    "Delete an account": {
      async prepare() {
        [state.leaver] = await db.$queryRawUnsafe(`SELECT "ownerId" FROM "Paste"
          WHERE key = (${somePastes(1, `"ownerId" IS NOT NULL AND ${IS_FILLER}`)})`);
      },
      run: () => product.deleteAccount(state.leaver.ownerId),
    },
    "Idle `index`": { run: () => product.indexPastes(32) },
    "Idle `cleanup`": { run: () => product.retryCleanup(200) },
    "Idle `prune`, sessions": { run: () => product.removeExpiredSessions(200) },
    "Idle `prune`, addresses": { run: () => product.forgetAddresses(200) },
    "Idle `prune-visits`": { run: () => product.pruneVisits(200) },
    "The backlog in `/metrics`": { run: () => product.readBacklog() },
    "The moderators' queue": { run: () => product.listCases(20) },
    "The list of members": { run: () => product.listUsers({ limit: PAGE }) },
    "A search for a member": { run: () => product.listUsers({ q: "heavy@", limit: PAGE }) },
  };
}
