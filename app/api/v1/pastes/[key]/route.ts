import { apiMemberOf, authorOf } from "@/lib/http/caller";
import { originOf } from "@/lib/http/origin";
import { respond, respondJson } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { removePaste } from "@/lib/pastes/remove";
import { revisePaste } from "@/lib/pastes/revise";
import { readJsonChanges } from "@/lib/web/api/json";
import { ownDetailsJson } from "@/lib/web/api/paste-json";
import { explainAbsence } from "@/lib/web/explain-absence";
import { handler } from "@/lib/web/handler";

export { serveDetails as GET } from "@/lib/web/api/details";

export const PATCH = handler<{ key: string }>(async (request, { key }) => {
  const actor = await apiMemberOf(request.headers);
  if ("refused" in actor) return actor;
  const changes = await readJsonChanges(request, maxPasteBytes(actor));
  const paste = "refused" in changes ? changes : await revisePaste(key, changes, actor);
  return "refused" in paste
    ? explainAbsence(paste, key, actor)
    : respondJson(200, ownDetailsJson(paste, originOf(request.headers)));
});

export const DELETE = handler<{ key: string }>(async ({ headers }, { key }) => {
  const author = await authorOf(headers);
  if ("refused" in author) return author;
  const refusal = await removePaste(key, author, author.deleteToken);
  return refusal ? explainAbsence(refusal, key, author) : respond(204, null);
});
