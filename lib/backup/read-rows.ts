import { platform } from "@/lib/platform/platform";
import { type Family, tablesOf } from "./tables";

const PAGE_SIZE = 100;

/** Live pastes' text is in their rows, so a page ends early once it has this much. */
const PAGE_LIVE_BYTES = 4 * 1024 * 1024;

const WITHIN_LIVE_BYTES = `WHERE ${PAGE_LIVE_BYTES} > (
  SELECT coalesce(sum(size), 0) FROM "LiveFile" JOIN lot earlier ON "pasteKey" = earlier.key
  WHERE earlier.key < lot.key)`;

/**
 * Each table's name, and its rows as a JSON array. The array stays text from one database to the
 * other, because JavaScript would round its 64-bit numbers.
 */
export type Page = [table: string, rows: string][];

function pageQuery({ table, key, where, brings = [], parts }: Family, first: boolean): string {
  const columns = key.map((column) => `"${column}"`);
  const last = `jsonb_populate_record(NULL::"${table}", $1::text::jsonb)`;
  const after = `(${columns.join()}) > (${columns.map((column) => `(${last}).${column}`).join()})`;
  const related = (name: string, column: string, pageColumn: string): string =>
    `SELECT '${name}', jsonb_agg(t)::text FROM "${name}" t
     WHERE "${column}" = ANY(ARRAY(SELECT "${pageColumn}" FROM page))`;

  const selections = [
    `SELECT 'last' AS name, (SELECT to_jsonb(page)::text FROM page
       ORDER BY ${columns.map((column) => `${column} DESC`).join()} LIMIT 1) AS rows`,
    `SELECT '${table}', jsonb_agg(page)::text FROM page`,
    ...brings.map((parent) => related(parent.table, "id", parent.by)),
    ...parts.map((part) => related(part.table, part.by, key.join())),
  ];
  return `WITH lot AS MATERIALIZED (
      SELECT * FROM "${table}" WHERE ${where ?? "true"} AND ${first ? "true" : after}
      ORDER BY ${columns.join()} LIMIT ${PAGE_SIZE}
    ), page AS MATERIALIZED (SELECT * FROM lot ${table === "Paste" ? WITHIN_LIVE_BYTES : ""})
    ${selections.join(" UNION ALL ")}`;
}

/** A page is one statement, so its rows are of one moment, and no transaction is held between pages. */
export async function* readPages(family: Family): AsyncGenerator<Page> {
  const order = tablesOf(family);
  for (let cursor: string[] = []; ;) {
    const answer = await platform().db.$queryRawUnsafe<{ name: string; rows: string | null }[]>(
      pageQuery(family, cursor.length === 0),
      ...cursor,
    );
    const rowsOf = new Map(answer.map(({ name, rows }) => [name, rows]));
    const last = rowsOf.get("last");
    if (!last) return;
    yield order.flatMap((table): Page => {
      const rows = rowsOf.get(table);
      return rows ? [[table, rows]] : [];
    });
    cursor = [last];
  }
}

export type FileRow = { pasteKey: string; revision: number; objectId: string };

/** The objects that a page names, each once, under its latest revision: revisions share those of files that did not change. */
export function filesOf(page: Page): FileRow[] {
  const files = JSON.parse(new Map(page).get("PasteFile") ?? "[]") as FileRow[];
  return [
    ...new Map(
      files.toSorted((a, b) => a.revision - b.revision).map((file) => [file.objectId, file]),
    ).values(),
  ];
}

export function liveKeysOf(page: Page): string[] {
  const files = JSON.parse(new Map(page).get("LiveFile") ?? "[]") as { pasteKey: string }[];
  return files.map(({ pasteKey }) => pasteKey);
}

/** The sealed text key of each of a page's pastes. PostgreSQL writes bytes as `\x` and hexadecimal. */
export function wrappedKeysOf(page: Page): Map<string, Buffer<ArrayBuffer>> {
  type Row = { key: string; wrappedKey: string | null };
  const pastes = JSON.parse(new Map(page).get("Paste") ?? "[]") as Row[];
  return new Map(
    pastes.map(({ key, wrappedKey }) => [key, Buffer.from(wrappedKey?.slice(2) ?? "", "hex")]),
  );
}
