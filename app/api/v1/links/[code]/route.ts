import { readJson } from "@/lib/http/json-body";
import { respond, respondJson } from "@/lib/http/respond";
import { changeLink, findOwnLink, removeLink } from "@/lib/links/manage";
import { linkChangesBody, linkJson } from "@/lib/web/links/json";
import { linkerHandler } from "@/lib/web/links/linker-handler";

export const GET = linkerHandler(async (_request, { member, origin }, code) => {
  const link = await findOwnLink(code, member.id);
  return "refused" in link ? link : respondJson(200, linkJson(link, origin));
});

export const PATCH = linkerHandler(async (request, linker, code) => {
  const body = await readJson(request, linkChangesBody);
  if ("refused" in body) return body;
  const link = await changeLink(code, { target: body.url, ttlSeconds: body.ttl_seconds }, linker);
  return "refused" in link ? link : respondJson(200, linkJson(link, linker.origin));
});

export const DELETE = linkerHandler(
  async (_request, { member }, code) => (await removeLink(code, member.id)) ?? respond(204, null),
);
