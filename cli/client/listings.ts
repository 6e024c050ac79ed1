import { editMark, lineId } from "@/lib/pastes/paths";
import { type Link, listLinks } from "./links-api";
import { listPastes, type Paste } from "./pastes-api";
import type { Page } from "./request";
import type { Server } from "./servers";

/** What `ls` shows of one thing. All of it is a server's text, and is not yet safe for a terminal. */
export type Row = {
  link: string;
  createdAt: string;
  expiresAt: string | null;
  /** The columns that follow the link and its two times. The last one names the thing. */
  cells: string[];
  /** For a thing that has no name. */
  firstLine?: string | null;
  tags?: string[];
  pinned?: boolean;
  /** The line that a search found, where it is, and a link that opens on it. */
  match?: { link: string; place: string; excerpt: string };
};

/** One kind of thing that `ls` lists. */
export type Listing<Item> = {
  noun: string;
  fetch: (server: Server, query: Record<string, string>) => Promise<Page<Item>>;
  /** Of a row's `cells`. */
  headings: string[];
  rowOf: (item: Item) => Row;
};

function accessOf(paste: Paste): string {
  const access = [
    paste.team ? `team:${paste.team}` : paste.visibility,
    paste.encrypted && "encrypted",
    paste.password_protected && "password",
    paste.burn_after_reading && "burn",
    (paste.views_left ?? 0) > 1 && `${paste.views_left}-left`,
    paste.hidden && "hidden",
  ];
  return access.filter(Boolean).join(",");
}

const nameOf = ({ title, files }: Paste): string =>
  title ?? files.map(({ name }) => name).join(", ");

function matchOf({ url, files, match, edited_at }: Paste): Row["match"] {
  if (!match) return undefined;
  const { file, line, excerpt } = match;
  const place = files.length > 1 ? `${files[file]?.name}:${line}` : String(line);
  return { link: `${url}#${lineId(file, line)}${editMark(edited_at)}`, place, excerpt };
}

export const PASTES: Listing<Paste> = {
  noun: "paste",
  fetch: listPastes,
  headings: ["ACCESS", "BYTES", "TITLE"],
  rowOf: (paste) => ({
    link: paste.url,
    createdAt: paste.created_at,
    expiresAt: paste.expires_at,
    cells: [accessOf(paste), String(paste.size), nameOf(paste)],
    firstLine: nameOf(paste) ? undefined : paste.first_line,
    tags: paste.tags,
    pinned: paste.pinned,
    match: matchOf(paste),
  }),
};

export const LINKS: Listing<Link> = {
  noun: "short link",
  fetch: listLinks,
  headings: ["STATE", "VISITS", "LEADS TO"],
  rowOf: (link) => ({
    link: link.short_url,
    createdAt: link.created_at,
    expiresAt: link.expires_at,
    cells: [link.hidden ? "hidden" : "live", String(link.visits), link.url],
  }),
};
