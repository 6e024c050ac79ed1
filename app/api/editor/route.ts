import { editorActorOf } from "@/lib/http/editor/actor";
import { createFromEditor } from "@/lib/http/editor/create";
import { readEditorContent } from "@/lib/http/input/editor-form";
import { handler, respondJson } from "@/lib/http/respond";
import { guestQuotaSpent, maxPasteBytes } from "@/lib/pastes/allowance";

/** The editor's script posts here, because a server action cannot report an upload's progress. */
export const POST = handler(async (request) => {
  const actor = await editorActorOf(request.headers);
  if ("refused" in actor) return actor;
  const content =
    (await guestQuotaSpent(actor)) ?? (await readEditorContent(request, maxPasteBytes(actor)));
  const paste =
    "refused" in content ? content : await createFromEditor(content, actor, request.headers);
  return "refused" in paste ? paste : respondJson(201, paste);
});
