import type { RefObject } from "react";
import { createdState, type CreatedState, newFormKey } from "@/components/editor/editor-state";
import { copyText } from "@/components/ui/clipboard";
import { waitAtMost } from "@/components/ui/wait-at-most";
import type { CreatedJson } from "@/lib/web/editor/create";
import type { EditorContent } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import { finishedForm } from "./finished-form";
import { type Answer, send, type Sending } from "./send";
import { noteAnswered, noteSent, unanswered } from "./unanswered";

/** A browser may be asking for leave to copy, and the link must not wait for that. */
const COPY_WAIT_MS = 2000;

/** The key of this form's tries that got no answer. Storage may be off, or another tab's by now. */
type KeyInDoubt = RefObject<string | undefined>;

async function sendOnce(
  content: EditorContent,
  sending: Sending,
  held: KeyInDoubt,
): Promise<Answer> {
  const earlierKey = held.current ?? unanswered()?.formKey;
  const formKey = earlierKey ?? newFormKey();
  noteSent(formKey);
  const answer = await send("POST", "/api/editor", {
    ...sending,
    headers: { "idempotency-key": formKey },
    form: (signal) => finishedForm(content, signal),
  });
  // A refusal says nothing of the tries before it.
  const inDoubt = answer.failure && (answer.inDoubt || earlierKey);
  held.current = inDoubt ? formKey : undefined;
  if (!inDoubt) noteAnswered(formKey);
  return answer;
}

/** Call it straight from the click or key press: Safari lets a copy start only then. */
export async function createAndCopy(
  content: EditorContent,
  sending: Sending,
  keyInDoubt: KeyInDoubt,
): Promise<CreatedState | { failure: Failure }> {
  const answer = sendOnce(content, sending, keyInDoubt);
  const copying = copyText(
    answer.then(({ body, failure }) =>
      failure ? Promise.reject(new Error(failure.detail)) : (body as CreatedJson).url,
    ),
  );
  const { body, failure } = await answer;
  if (failure) return { failure };
  const copied = (await waitAtMost(copying, COPY_WAIT_MS)) ?? false;
  return { ...createdState(body as CreatedJson, content), copied };
}
