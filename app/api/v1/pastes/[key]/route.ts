import { apiActorOf, apiMemberOf, strangerOf } from "@/lib/http/caller";
import { bearerToken } from "@/lib/http/credentials";
import { readJsonChanges } from "@/lib/http/input/json";
import { readerOf } from "@/lib/http/open-request";
import { originOf } from "@/lib/http/origin";
import { detailsJson } from "@/lib/http/paste-json";
import { handler, respond, respondJson } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { inspectPaste } from "@/lib/pastes/open";
import { removePaste } from "@/lib/pastes/remove";
import { revisePaste } from "@/lib/pastes/revise";

export const GET = handler<{ key: string }>(async ({ headers }, { key }) => {
  const reader = await readerOf(headers, apiActorOf);
  const paste = "refused" in reader ? reader : await inspectPaste(key, reader);
  return "refused" in paste ? paste : respondJson(200, detailsJson(paste, originOf(headers)));
});

export const PATCH = handler<{ key: string }>(async (request, { key }) => {
  const actor = await apiMemberOf(request.headers);
  if ("refused" in actor) return actor;
  const changes = await readJsonChanges(request, maxPasteBytes(actor));
  const paste = "refused" in changes ? changes : await revisePaste(key, changes, actor);
  return "refused" in paste
    ? paste
    : respondJson(200, detailsJson(paste, originOf(request.headers)));
});

export const DELETE = handler<{ key: string }>(async ({ headers }, { key }) => {
  const token = bearerToken(headers);
  if (!token) return { refused: "bad_token" };
  // What is no member's token may still be the paste's own.
  const member = await apiActorOf(headers);
  const actor = "refused" in member ? strangerOf(headers) : member;
  return (await removePaste(key, actor, token)) ?? respond(204, null);
});
