import { readIdempotencyKey } from "@/lib/http/idempotency-key";
import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { respondJson } from "@/lib/http/respond";
import { spend } from "@/lib/limits/limits";
import { type Actor, budgetOf } from "@/lib/pastes/actor";
import { maxPasteBytes } from "@/lib/pastes/allowance";
import { editorActorOf } from "@/lib/web/editor/actor";
import { createFromEditor } from "@/lib/web/editor/create";
import { readEditorContent } from "@/lib/web/editor/editor-form";
import { formTurnedAway, pastesOfForm } from "@/lib/web/editor/form-pastes";
import { type Handler, handler } from "@/lib/web/handler";

const formHandler = (
  answer: (request: Incoming, actor: Actor, formKey?: string) => Promise<Reply | Refusal>,
): Handler =>
  handler(async (request) => {
    const actor = await editorActorOf(request.headers);
    if ("refused" in actor) return actor;
    const keyed = readIdempotencyKey(request.headers);
    return "refused" in keyed ? keyed : answer(request, actor, keyed.idempotencyKey);
  });

/** The editor's script posts here, because a server action cannot report an upload's progress. */
export const POST = formHandler(async (request, actor, formKey) => {
  const content =
    (await formTurnedAway(actor, formKey)) ??
    (await readEditorContent(request, maxPasteBytes(actor)));
  if ("refused" in content) return content;
  const paste = await createFromEditor(content, formKey, actor, request.headers);
  return "refused" in paste ? paste : respondJson(201, paste);
});

/** What became of the tries that got no answer. */
export const GET = formHandler(async ({ headers }, actor, formKey) => {
  const limited = await spend(["views", budgetOf(actor)]);
  return limited ?? respondJson(200, await pastesOfForm(formKey, actor, headers));
});
