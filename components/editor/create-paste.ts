import { copyText } from "@/components/ui/clipboard";
import type { CreatedJson } from "@/lib/http/editor/create";
import type { Failure } from "@/lib/http/editor/failure";
import { type EditorContent, formOfContent } from "@/lib/http/input/editor-content";
import { createdState, type CreatedState } from "./editor-state";
import { send, type Sending } from "./send";

/** Call it straight from the click or key press: Safari lets a copy start only then. */
export async function createAndCopy(
  content: EditorContent,
  sending: Sending,
): Promise<CreatedState | { failure: Failure }> {
  const answer = send("POST", "/api/editor", { ...sending, form: formOfContent(content) });
  const copied = copyText(
    answer.then(({ body, failure }) =>
      failure ? Promise.reject(new Error(failure.detail)) : (body as CreatedJson).url,
    ),
  );
  const { body, failure } = await answer;
  if (failure) return { failure };
  return { ...createdState(body as CreatedJson, content), copied: await copied };
}
