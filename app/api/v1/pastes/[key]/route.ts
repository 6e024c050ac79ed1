import { apiMemberOf, authorOf } from "@/lib/http/caller";
import { explainAbsence } from "@/lib/http/explain-absence";
import { readJsonChanges } from "@/lib/http/input/json";
import { originOf } from "@/lib/http/origin";
import { detailsJson } from "@/lib/http/paste-json";
import { handler, respond, respondJson } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { removePaste } from "@/lib/pastes/remove";
import { revisePaste } from "@/lib/pastes/revise";

export { serveDetails as GET } from "@/lib/http/handlers/details";

export const PATCH = handler<{ key: string }>(async (request, { key }) => {
  const actor = await apiMemberOf(request.headers);
  if ("refused" in actor) return actor;
  const changes = await readJsonChanges(request, maxPasteBytes(actor));
  const paste = "refused" in changes ? changes : await revisePaste(key, changes, actor);
  return "refused" in paste
    ? explainAbsence(paste, key, actor)
    : respondJson(200, detailsJson(paste, originOf(request.headers)));
});

export const DELETE = handler<{ key: string }>(async ({ headers }, { key }) => {
  const author = await authorOf(headers);
  if ("refused" in author) return author;
  const refusal = await removePaste(key, author, author.deleteToken);
  return refusal ? explainAbsence(refusal, key, author) : respond(204, null);
});
