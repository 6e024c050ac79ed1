import { appeal, appealFields } from "@/lib/abuse/reports";
import { authorOf } from "@/lib/http/caller";
import { readJson } from "@/lib/http/input/json-body";
import { handler, respond } from "@/lib/http/respond";

export const POST = handler<{ key: string }>(async (request, { key }) => {
  const author = await authorOf(request.headers);
  if ("refused" in author) return author;
  const body = await readJson(request, appealFields);
  if ("refused" in body) return body;
  return (await appeal(key, body.message, author, author.token)) ?? respond(202, null);
});
