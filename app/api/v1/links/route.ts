import { visitTotals } from "@/lib/analytics/stats";
import { readIdempotencyKey } from "@/lib/http/idempotency-key";
import { readJson } from "@/lib/http/json-body";
import { respondJson } from "@/lib/http/respond";
import { createLink, listLinks } from "@/lib/links/manage";
import { cursorText, linksQuery, readListFilter } from "@/lib/web/api/list-query";
import { linkJson, newLinkBody } from "@/lib/web/links/json";
import { linkerHandler } from "@/lib/web/links/linker-handler";

export const POST = linkerHandler(async (request, linker) => {
  const keyed = readIdempotencyKey(request.headers);
  if ("refused" in keyed) return keyed;
  const body = await readJson(request, newLinkBody);
  if ("refused" in body) return body;
  const draft = { target: body.url, alias: body.alias, ttlSeconds: body.ttl_seconds };
  const link = await createLink(draft, linker, keyed.idempotencyKey);
  if ("refused" in link) return link;
  const json = linkJson(link, linker.origin);
  return respondJson(201, json, { location: json.short_url });
});

export const GET = linkerHandler(async ({ url }, linker) => {
  const filter = readListFilter(new URL(url).searchParams, linksQuery);
  if ("refused" in filter) return filter;
  const found = await listLinks(linker, filter);
  if ("refused" in found) return found;
  const { links, next } = found;
  const visitsTo = await visitTotals(links);
  return respondJson(200, {
    items: links.map((link) => ({ ...linkJson(link, linker.origin), visits: visitsTo(link.key) })),
    next_cursor: next && cursorText(next),
  });
});
