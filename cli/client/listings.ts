import { type Link, listLinks } from "./links-api";
import { listPastes, type Paste } from "./pastes-api";
import type { Page } from "./request";
import type { Server } from "./servers";

/** One kind of thing that `ls` lists. */
export type Listing<Item> = {
  noun: string;
  fetch: (server: Server, query: Record<string, string>) => Promise<Page<Item>>;
  linkOf: (item: Item) => string;
  /** The columns that follow the link and its two times. */
  headings: string[];
  cellsOf: (item: Item) => string[];
};

export const PASTES: Listing<Paste> = {
  noun: "paste",
  fetch: listPastes,
  linkOf: ({ url }) => url,
  headings: ["ACCESS", "BYTES", "TITLE"],
  cellsOf(paste) {
    const access = [
      paste.visibility,
      paste.password_protected && "password",
      paste.burn_after_reading && "burn",
      (paste.views_left ?? 0) > 1 && `${paste.views_left}-left`,
      paste.hidden && "hidden",
    ];
    return [
      access.filter(Boolean).join(","),
      String(paste.size),
      paste.title ?? paste.files.map(({ name }) => name).join(", "),
    ];
  },
};

export const LINKS: Listing<Link> = {
  noun: "short link",
  fetch: listLinks,
  linkOf: ({ short_url }) => short_url,
  headings: ["STATE", "VISITS", "LEADS TO"],
  cellsOf: ({ hidden, visits, url }) => [hidden ? "hidden" : "live", String(visits), url],
};
