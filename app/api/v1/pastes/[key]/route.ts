import { actorOf, bearerToken, readerOf } from "@/lib/http/caller";
import { isForeignSubresource } from "@/lib/http/client";
import { originOf } from "@/lib/http/origin";
import { detailsJson } from "@/lib/http/paste-json";
import { handler, respond, respondJson } from "@/lib/http/respond";
import { inspectPaste } from "@/lib/pastes/open";
import { removePaste } from "@/lib/pastes/remove";

export const GET = handler<{ key: string }>(async ({ headers }, { key }) => {
  if (isForeignSubresource(headers)) return { refused: "foreign_request" };
  const paste = await inspectPaste(key, readerOf(headers));
  return "refused" in paste ? paste : respondJson(200, detailsJson(paste, originOf(headers)));
});

export const DELETE = handler<{ key: string }>(async ({ headers }, { key }) => {
  const token = bearerToken(headers);
  if (!token) return { refused: "bad_token" };
  return (await removePaste(key, token, actorOf(headers))) ?? respond(204, null);
});
