import { copyText } from "@/components/ui/clipboard";
import type { CreatedJson } from "@/lib/http/editor-create";
import { type EditorContent, formOfContent } from "@/lib/http/input/editor-content";
import { createdState, type CreatedState } from "./editor-state";
import { send } from "./send";

/** Call it straight from the click or key press: Safari lets a copy start only then. */
export async function createAndCopy(
  content: EditorContent,
  onProgress: (share: number) => void,
): Promise<CreatedState | { failure: string }> {
  const created = send("POST", "/api/editor", {
    headers: { "x-offcut-editor": "1" },
    form: formOfContent(content),
    onProgress,
  }).then(({ body, error }) => {
    if (error) throw new Error(error);
    return createdState(body as CreatedJson, content);
  });
  const copied = copyText(created.then(({ url }) => url));
  try {
    return { ...(await created), copied: await copied };
  } catch (error) {
    return { failure: (error as Error).message };
  }
}
