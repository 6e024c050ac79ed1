import { cleanLabel } from "@/lib/pastes/names";
import { jsonLine, note, print } from "./output";
import { listPastes, type Paste } from "./pastes-api";
import { configuredServer, noteLinkOrigin, requireToken, type Server } from "./servers";

export type ListOptions = { json?: true };

const HEADINGS = ["LINK", "CREATED (UTC)", "EXPIRES", "ACCESS", "BYTES", "TITLE"];
const LARGEST_PAGE = 200;
const TERMINAL_ROWS = 50;

function cellsOf(paste: Paste, time: (iso: string) => string): string[] {
  const access = [
    paste.visibility,
    paste.password_protected && "password",
    paste.burn_after_reading && "burn",
    paste.hidden && "hidden",
  ];
  return [
    paste.url,
    time(paste.created_at),
    paste.expires_at ? time(paste.expires_at) : "never",
    access.filter(Boolean).join(","),
    String(paste.size),
    paste.title ?? paste.files.map(({ name }) => name).join(", "),
  ].map((cell) => cleanLabel(cell) ?? "");
}

const tabbedLine = (paste: Paste): string => `${cellsOf(paste, String).join("\t")}\n`;

function table(pastes: Paste[]): string {
  const toMinute = (iso: string): string => iso.slice(0, 16).replace("T", " ");
  const rows = [HEADINGS, ...pastes.map((paste) => cellsOf(paste, toMinute))];
  const widths = HEADINGS.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const aligned = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return aligned.map((row) => `${row.join("  ").trimEnd()}\n`).join("");
}

/** Also learns where the server's links point, so that they can be given back to `rm` and `edit`. */
export async function ownPastes(
  server: Server,
  query: Record<string, string>,
): ReturnType<typeof listPastes> {
  requireToken(server);
  const page = await listPastes(server, query);
  // A read-only home must not stop a listing.
  if (page.items[0]) await noteLinkOrigin(server, page.items[0].url).catch(() => {});
  return page;
}

export async function list(words: string[], { json }: ListOptions): Promise<void> {
  const server = await configuredServer();
  const q = words.join(" ");

  if (process.stdout.isTTY && !json) {
    const { items, next_cursor } = await ownPastes(server, { q, limit: String(TERMINAL_ROWS) });
    if (items.length === 0) return note(q ? "No paste matches." : "You have no pastes.");
    await print(table(items));
    if (next_cursor) await note(`These are the newest ${items.length}. A pipe gets them all.`);
    return;
  }

  let cursor: string | null = "";
  do {
    const page = await ownPastes(server, { q, cursor, limit: String(LARGEST_PAGE) });
    await print(page.items.map(json ? jsonLine : tabbedLine).join(""));
    cursor = page.next_cursor;
  } while (cursor);
}
