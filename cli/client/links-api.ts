import { resourceOf } from "@/lib/pastes/key";
import { pagePath } from "@/lib/pastes/paths";
import { fieldsOf, jsonOf, type Page, type Reading, request, requestPage } from "./request";
import { requestOnce } from "./request-once";
import { requestToRead } from "./request-to-read";
import { type Server, webUrl } from "./servers";
import type { Target } from "./target";

export type Link = {
  short_url: string;
  url: string;
  created_at: string;
  expires_at: string | null;
  hidden: boolean;
  /** Only in a list. */
  visits?: number;
};

type LinkFields = { url: string; alias?: string; ttl_seconds?: number | null };

const LINKS = "/api/v1/links";

function isLink(value: unknown): value is Link {
  const { short_url, url } = fieldsOf(value);
  return webUrl(short_url) !== undefined && webUrl(url) !== undefined;
}

const readLink: Reading<Link> = (answer) => [jsonOf(answer)].find(isLink);

export const createLink = (server: Server, json: LinkFields): Promise<Link> =>
  requestOnce(server, { method: "POST", path: LINKS, json }, readLink);

export const changeLink = ({ server, key }: Target, json: LinkFields): Promise<Link> =>
  request(server, { method: "PATCH", path: `/api/v1${resourceOf(key)}`, json }, readLink);

export const listLinks = (server: Server, query: Record<string, string>): Promise<Page<Link>> =>
  requestPage(server, LINKS, query, isLink);

/** Anyone may ask, and it counts as no visit. */
export const destinationOf = ({ server, key }: Target): Promise<string> =>
  requestToRead(
    server,
    { method: "GET", path: `${pagePath(key)}+`, headers: { accept: "text/plain" } },
    ({ text }) => webUrl(text)?.href,
  );
