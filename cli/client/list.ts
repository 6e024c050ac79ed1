import { cleanLabel } from "@/lib/pastes/names";
import { LINKS, type Listing, PASTES } from "./listings";
import { jsonLine, note, print } from "./output";
import type { Page } from "./request";
import { configuredServer, noteLinkOrigin, requireToken, type Server } from "./servers";

export type ListOptions = { json?: true; links?: true };

type Dated = { created_at: string; expires_at: string | null };

const HEADINGS = ["LINK", "CREATED (UTC)", "EXPIRES"];
const LARGEST_PAGE = 200;
const TERMINAL_ROWS = 50;

function rowOf<Item extends Dated>(
  { linkOf, cellsOf }: Listing<Item>,
  item: Item,
  time: (iso: string) => string,
): string[] {
  const times = [time(item.created_at), item.expires_at ? time(item.expires_at) : "never"];
  return [linkOf(item), ...times, ...cellsOf(item)].map((cell) => cleanLabel(cell) ?? "");
}

function table<Item extends Dated>(listing: Listing<Item>, items: Item[]): string {
  const toMinute = (iso: string): string => iso.slice(0, 16).replace("T", " ");
  const headings = [...HEADINGS, ...listing.headings];
  const rows = [headings, ...items.map((item) => rowOf(listing, item, toMinute))];
  const widths = headings.map((_, column) =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0)),
  );
  const aligned = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)));
  return aligned.map((row) => `${row.join("  ").trimEnd()}\n`).join("");
}

/** Also learns where the server's links point, so that they can be given back to `rm` and `edit`. */
export async function ownItems<Item>(
  listing: Listing<Item>,
  server: Server,
  query: Record<string, string>,
): Promise<Page<Item>> {
  requireToken(server);
  const page = await listing.fetch(server, query);
  // A read-only home must not stop a listing.
  if (page.items[0]) await noteLinkOrigin(server, listing.linkOf(page.items[0])).catch(() => {});
  return page;
}

async function printAll<Item extends Dated>(
  listing: Listing<Item>,
  q: string,
  json = false,
): Promise<void> {
  const server = await configuredServer();
  const { noun } = listing;

  if (process.stdout.isTTY && !json) {
    const limit = String(TERMINAL_ROWS);
    const { items, next_cursor } = await ownItems(listing, server, { q, limit });
    if (items.length === 0) return note(q ? `No ${noun} matches.` : `You have no ${noun}s.`);
    await print(table(listing, items));
    if (next_cursor) await note(`These are the newest ${items.length}. A pipe gets them all.`);
    return;
  }

  const tabbedLine = (item: Item): string => `${rowOf(listing, item, String).join("\t")}\n`;
  let cursor: string | null = "";
  do {
    const query = { q, cursor, limit: String(LARGEST_PAGE) };
    const page: Page<Item> = await ownItems(listing, server, query);
    await print(page.items.map(json ? jsonLine : tabbedLine).join(""));
    cursor = page.next_cursor;
  } while (cursor);
}

export function list(words: string[], { json, links }: ListOptions): Promise<void> {
  const q = words.join(" ");
  return links ? printAll(LINKS, q, json) : printAll(PASTES, q, json);
}
