import { withoutSecret } from "@/lib/encryption/link";
import { tabbedLine, table } from "./list-layout";
import { LINKS, type Listing, PASTES, type Row } from "./listings";
import { jsonLine, note, print } from "./output";
import type { Page } from "./request";
import { configuredServer, noteLinkOrigin, requireToken, type Server } from "./servers";

type Filter = "team" | "tag" | "language" | "visibility" | "protection" | "sort";

export type ListOptions = Partial<Record<Filter, string>> & {
  json?: true;
  links?: true;
  pinned?: true;
};

/** It holds only the filters that were asked for, since an older server refuses those it lacks. */
type Query = Partial<Record<Filter | "pinned", string>> & { q: string };

const LARGEST_PAGE = 200;
const TERMINAL_ROWS = 50;

/** Also learns where the server's links point, so that they can be given back to `rm` and `edit`. */
export async function ownItems<Item>(
  listing: Listing<Item>,
  server: Server,
  query: Record<string, string>,
): Promise<Page<Item>> {
  requireToken(server);
  const page = await listing.fetch(server, query);
  const [first] = page.items;
  // A read-only home must not stop a listing.
  if (first) await noteLinkOrigin(server, listing.rowOf(first).link).catch(() => {});
  return page;
}

/** Until there are `most` items, or no more. A search's page may be short or empty before its end. */
async function* pagesOf<Item>(
  listing: Listing<Item>,
  query: Query,
  most = Infinity,
): AsyncGenerator<Page<Item>> {
  const server = await configuredServer();
  let [wanted, damaged] = [most, 0];
  let cursor: string | null = "";
  do {
    const limit = String(Math.min(wanted, LARGEST_PAGE));
    const page: Page<Item> = await ownItems(listing, server, { ...query, cursor, limit });
    yield page;
    wanted -= page.items.length;
    damaged += page.damaged ?? 0;
    cursor = page.next_cursor;
  } while (cursor && wanted > 0);
  if (damaged > 0)
    await note(
      `Damaged on the server, and not searched in full: ${damaged} of your ${listing.noun}s.`,
    );
}

async function showTable<Item>(listing: Listing<Item>, query: Query): Promise<void> {
  const { noun, headings } = listing;
  const { q, sort = "newest", team, ...filters } = query;
  const rows: Row[] = [];
  let goesOn = false;
  try {
    for await (const { items, next_cursor } of pagesOf(listing, query, TERMINAL_ROWS)) {
      rows.push(...items.map(listing.rowOf));
      goesOn = Boolean(next_cursor);
    }
  } finally {
    // What was found is worth showing even if a later page fails.
    if (rows.length > 0) await print(table(headings, rows, q));
  }
  const which = sort === "newest" ? sort : "first";
  if (goesOn) await note(`These are the ${which} ${rows.length}. A pipe gets them all.`);
  else if (rows.length === 0)
    await note(
      q || Object.keys(filters).length > 0
        ? `No ${noun} matches.`
        : `${team ? "The team has" : "You have"} no ${noun}s.`,
    );
}

async function printAll<Item extends object>(
  listing: Listing<Item>,
  query: Query,
  json = false,
): Promise<void> {
  if (process.stdout.isTTY && !json) return showTable(listing, query);
  const lineOf = json ? jsonLine : (item: Item): string => tabbedLine(listing.rowOf(item));
  for await (const { items } of pagesOf(listing, query)) await print(items.map(lineOf).join(""));
}

/** The shell has taken away a phrase's quotes. An argument that closes a quote of its own stays as it is. */
const asTerm = (argument: string): string =>
  /\S\s+\S/.test(argument) && !/"(\s|$)/.test(argument) ? `"${argument.trim()}"` : argument;

export function list(
  words: string[],
  { json, links, pinned, ...filters }: ListOptions,
): Promise<void> {
  const query = {
    q: words.map(withoutSecret).map(asTerm).join(" "),
    ...filters,
    ...(pinned && { pinned: "true" }),
  };
  return links ? printAll(LINKS, query, json) : printAll(PASTES, query, json);
}
