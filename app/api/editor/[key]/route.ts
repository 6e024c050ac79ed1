import { browserActorOf } from "@/lib/http/caller";
import { respond, respondJson } from "@/lib/http/respond";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { inspectOwnPaste } from "@/lib/pastes/history";
import { isKey } from "@/lib/pastes/key";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { removeOwnPastes } from "@/lib/pastes/remove";
import { AUTHOR_ONLY } from "@/lib/pastes/rights";
import { editorActorOf } from "@/lib/web/editor/actor";
import { readEditorContent } from "@/lib/web/editor/editor-form";
import { editFailureOf, reviseFromEditor } from "@/lib/web/editor/revise";
import { handler } from "@/lib/web/handler";
import { ownerViewOf } from "@/lib/web/view/owner-view";

type Params = { key: string };

/** A paste's page is cached for everyone, so it asks here whether its reader owns it. */
export const GET = handler<Params>(async (request, { key }) => {
  const paste = await inspectOwnPaste(key, await browserActorOf(request.headers));
  return "refused" in paste ? paste : respondJson(200, ownerViewOf(paste));
});

export const POST = handler<Params>(async (request, { key }) => {
  const actor = await editorActorOf(request.headers);
  if ("refused" in actor) return actor;
  const content = await readEditorContent(request, maxPasteBytes(actor));
  if ("refused" in content) return content;
  const refusal = await reviseFromEditor(key, content, actor);
  if (refusal?.meanwhile) return respondJson(409, editFailureOf(refusal));
  return refusal ?? respond(204, null);
});

export const DELETE = handler<Params>(async (request, { key }) => {
  const actor = await editorActorOf(request.headers);
  if ("refused" in actor) return actor;
  if (!actor.member) return { refused: "signed_out" };
  const removed = isKey(key) && (await removeOwnPastes(actor.member, [key]));
  if (removed) return respond(204, null);
  return "refused" in (await inspectOwnPaste(key, actor)) ? NOT_FOUND : AUTHOR_ONLY;
});
