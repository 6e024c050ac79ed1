import { platform } from "@/lib/platform/platform";
import { type Family, tablesOf } from "./tables";

const PAGE_SIZE = 100;

/** Live pastes' text is in their rows, so a page ends early once it has this much. */
const PAGE_LIVE_BYTES = 4 * 1024 * 1024;

const LIVE_BYTES = `coalesce((SELECT size FROM "LiveFile" WHERE "pasteKey" = root.key), 0)`;

/**
 * Each table's name, and its rows as a JSON array. The array stays text from one database to the
 * other, because JavaScript would round its 64-bit numbers.
 */
export type Page = [table: string, rows: string][];

function pageQuery(
  { table, key, where = "true", brings = [], parts }: Family,
  first: boolean,
): string {
  const columns = key.map((column) => `"${column}"`).join();
  const last = `jsonb_populate_record(NULL::"${table}", $1::text::jsonb)`;
  const after = `(${columns}) > (${key.map((column) => `(${last})."${column}"`).join()})`;
  const joins = [
    ...brings.map((parent) => ({ name: parent.table, on: `id = root."${parent.by}"` })),
    ...parts.map((part) => ({ name: part.table, on: `"${part.by}" = root.${columns}` })),
  ];
  const related = joins.map(
    ({ name, on }) => `(SELECT jsonb_agg(t) FROM "${name}" t WHERE t.${on}) AS "${name}"`,
  );
  const gathered = joins.map(
    ({ name }, index) => `
      SELECT '${name}', jsonb_agg(${index < brings.length ? "DISTINCT" : ""} one)::text
      FROM families, jsonb_array_elements("${name}") one`,
  );
  const selections = [
    `SELECT 'last' AS name, (SELECT to_jsonb(page)::text FROM page
       ORDER BY (${columns}) DESC LIMIT 1) AS rows`,
    `SELECT '${table}', jsonb_agg(own)::text FROM families`,
    ...gathered,
  ];
  // Each shard has its own snapshot, so a row and all that belongs to it are read in one scan.
  return `WITH lot AS MATERIALIZED (
      SELECT ${columns}, ${table === "Paste" ? LIVE_BYTES : 0} AS bytes FROM "${table}" root
      WHERE ${where} AND ${first ? "true" : after} ORDER BY ${columns} LIMIT ${PAGE_SIZE}
    ), page AS MATERIALIZED (
      SELECT ${columns} FROM (SELECT *, sum(bytes) OVER (ORDER BY ${columns}) - bytes AS earlier FROM lot) sized
      WHERE earlier < ${PAGE_LIVE_BYTES}
    ), families AS MATERIALIZED (
      SELECT ${["to_jsonb(root) AS own", ...related].join()} FROM "${table}" root
      WHERE (${columns}) IN (SELECT * FROM page)
    ) ${selections.join(" UNION ALL ")}`;
}

/** A page is one statement, in which each paste is of one moment, and no transaction is held between pages. */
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
