import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import pg from "pg";
import { afterAll, expect, test, vi } from "vitest";
import { fill } from "./fill.js";
import { operationsOn } from "./operations.js";
import * as product from "./product";
import { seed } from "./seed.js";

const PASTES = 6000;
/** More than a page, and fewer than the heavy member has. */
const MOST_ROWS_READ = 100;
/** These grow with the site. Reading all of another table, such as the bans, is no fault. */
const LARGE = /^(Paste|Revision|SearchEntry|Visit(Tally|Count))/;

const DATA_DIR = mkdtempSync(path.join(tmpdir(), "offcut-"));
const settings = product.readSettings({ DATA_DIR, LOG_LEVEL: "error", RATE_LIMITS: "off" });
const platform = await product.startPlatform(settings, process.cwd());
afterAll(async () => {
  await platform.close();
  rmSync(DATA_DIR, { recursive: true });
});

const seeded = await seed(product, { guests: 32, owned: 200 });
await platform.inSession((session) => fill(session.runScript, PASTES, 0.02));
await platform.vacuum();
const operations = operationsOn(product, platform, seeded);

async function statementsOf({ prepare, run }) {
  await prepare?.();
  const query = vi.spyOn(pg.Client.prototype, "query");
  await run();
  const sent = query.mock.calls.map(([config, values]) => ({ values, ...config }));
  query.mockRestore();
  return sent.filter(({ text }) => /^\s*(--.*\s*)?(SELECT|WITH|INSERT|UPDATE|DELETE)/.test(text));
}

const stepsOf = (plan) => [plan, ...(plan.Plans ?? []).flatMap(stepsOf)];

/** Sends the operation's statements again, with work to do, and takes back what they change. */
async function explain(operation) {
  const statements = await statementsOf(operation);
  await operation.prepare?.();
  return platform.inSession(async (session) => {
    const steps = [];
    await session.runScript("SAVEPOINT before");
    for (const { text, values } of statements) {
      const { rows } = await session.query(`EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
      steps.push(...stepsOf(rows[0]["QUERY PLAN"][0].Plan));
    }
    await session.runScript("ROLLBACK TO before");
    return steps;
  });
}

const rowsRead = (step) =>
  (step["Actual Rows"] + (step["Rows Removed by Filter"] ?? 0)) * step["Actual Loops"];

const indexesOf = (step) => step["Index Name"] ?? [];

// Sequential scans are off in the embedded database, which would walk some other index instead.
const readsTooMuch = (step, most) =>
  LARGE.test(step["Relation Name"] ?? "") &&
  (step["Node Type"] === "Seq Scan" || rowsRead(step) > most);

test.each([
  ["View", ["Paste_pkey", "PasteFile_pkey"]],
  ["Create, by a member", ["User_pkey"]],
  ["My pastes", ["Paste_owned_idx"]],
  ["My pastes, a deep page", ["Paste_owned_idx"]],
  // A search may pass over all of its member's pastes, and nobody else's.
  ["Search, a rare word", ["SearchEntry_pkey", "Paste_owned_idx"], 250],
  ["My links", ["Paste_links_idx"]],
  ["Recent", ["Paste_listed_idx"]],
  ["Claim and scan 32", ["Revision_unscanned_idx", "Revision_pkey"]],
  ["Expire 200", ["Paste_expiring_idx", "Paste_pkey", "Revision_pkey", "PasteFile_pkey"], 200],
  ["The backlog in `/metrics`", ["Paste_expiring_idx", "Revision_unscanned_idx"]],
  ["Idle `index`", ["SearchEntry_due_idx"]],
  ["Idle `prune`, addresses", ["PasteOrigin_createdAt_idx", "Report_attributed_idx"]],
  ["Idle `prune-visits`", ["VisitCount_period_start_idx"]],
])("%s reads few rows, through %j", async (name, indexes, most = MOST_ROWS_READ) => {
  const steps = await explain(operations[name]);
  expect(steps.flatMap(indexesOf)).toEqual(expect.arrayContaining(indexes));
  expect(steps.filter((step) => readsTooMuch(step, most))).toEqual([]);
});

// No plan shows the look-ups that a delete makes in other tables.
test("every foreign key leads an index", async () => {
  const unindexed = await platform.db.$queryRaw`
    SELECT conname::text FROM pg_constraint WHERE contype = 'f' AND NOT EXISTS (
      SELECT FROM pg_index WHERE indrelid = conrelid
        AND (indkey::int2[])[0:cardinality(conkey) - 1] @> conkey
        AND (indpred IS NULL OR pg_get_expr(indpred, indrelid) = format('(%I IS NOT NULL)',
          (SELECT attname FROM pg_attribute WHERE attrelid = conrelid AND attnum = conkey[1]))))`;
  expect(unindexed).toEqual([]);
});
