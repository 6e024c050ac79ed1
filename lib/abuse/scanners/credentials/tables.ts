import { ENOUGH } from "@/lib/abuse/scanners/sighting";
import { ACCOUNT_LABEL, PASSWORD_LABEL, type Login } from "./login";
import { couldBePassword } from "./value-kinds";

type Columns = { account: number; password: number };

const ACCOUNT = new RegExp(`^(?:login_)?(?:${ACCOUNT_LABEL})$`, "i");
const PASSWORD = new RegExp(`^(?:login_)?(?:${PASSWORD_LABEL}|hash)$`, "i");
const MENTIONS_PASSWORD = new RegExp(PASSWORD_LABEL, "i");

function cellsOf(row: string, delimiter: string): string[] {
  const cells = [""];
  for (const [piece] of row.matchAll(/(?<!\w)(?:"[^"]{0,200}"|'[^']{0,200}')|[\w .@-]+|[^]/g)) {
    if (piece === delimiter) cells.push("");
    else cells[cells.length - 1] += piece;
  }
  return cells.map((cell) => cell.trim().replace(/^["'`]|["'`]$/g, ""));
}

function columnsOf(names: string[]): Columns | undefined {
  const account = names.findIndex((name) => ACCOUNT.test(name));
  const password = names.findIndex((name) => PASSWORD.test(name));
  return account >= 0 && password >= 0 ? { account, password } : undefined;
}

function loginIn(cells: string[], columns: Columns, offset: number): Login[] {
  const [account, password] = [cells[columns.account], cells[columns.password]];
  return account && password && couldBePassword(password) ? [{ account, password, offset }] : [];
}

/** Rows under a header: CSV, a database client's output, or PostgreSQL's COPY. */
export function findInDelimited(text: string): Login[] {
  const logins: Login[] = [];
  let table: { columns: Columns; delimiter: string } | undefined;
  if (!MENTIONS_PASSWORD.test(text)) return logins;
  for (const { 0: line, index } of text.matchAll(/^.{7,1000}$/gm)) {
    const header = headerIn(line);
    table = header ?? table;
    if (header || !table) continue;
    logins.push(...loginIn(cellsOf(line, table.delimiter), table.columns, index));
    if (logins.length === ENOUGH) break;
  }
  return logins;
}

function headerIn(line: string): { columns: Columns; delimiter: string } | undefined {
  if (!MENTIONS_PASSWORD.test(line)) return undefined;
  const copied = /^COPY \S+ \((.+)\) FROM/.exec(line)?.[1];
  const delimiter = /[,;|\t]/.exec(line)?.[0];
  const columns = delimiter && columnsOf(cellsOf(copied ?? line, delimiter));
  return columns ? { columns, delimiter: copied ? "\t" : delimiter } : undefined;
}

const SQL_PART =
  /CREATE TABLE [^(\n]{1,100}\(([^;]{1,4000})|INSERT INTO [^(\n]{1,100}?(?:\(([^()]{1,2000})\)\s{0,9})?VALUES|\(((?:'[^'\n]{0,200}'|[^()'\n]){3,600})\)/gi;

/** Rows of INSERT statements, which name their columns or follow a CREATE TABLE. */
export function findInSql(text: string): Login[] {
  const logins: Login[] = [];
  let columns: Columns | undefined;
  if (!/INSERT INTO /i.test(text)) return logins;
  for (const { 1: definitions, 2: names, 3: row, index } of text.matchAll(SQL_PART)) {
    if (definitions) {
      const parts = definitions.replace(/\([^()]*\)/g, "").split(",");
      columns = columnsOf(parts.map((part) => /\w+/.exec(part)?.[0] ?? ""));
    } else if (names) {
      columns = columnsOf(cellsOf(names, ","));
    } else if (row && columns) {
      logins.push(...loginIn(cellsOf(row, ","), columns, index));
      if (logins.length === ENOUGH) break;
    }
  }
  return logins;
}
