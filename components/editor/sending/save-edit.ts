import { ownerPath } from "@/lib/pastes/paths";
import { type EditorContent, SAME_EXPIRY } from "@/lib/web/editor/editor-content";
import type { EditFailure } from "@/lib/web/editor/revise";
import { finishedForm } from "./finished-form";
import { send, type Sending } from "./send";

/** No form can put back the password or expiry that an earlier try replaced. */
const overrules = (content: EditorContent, tried: EditorContent): boolean =>
  (content.ttl !== SAME_EXPIRY || tried.ttl === SAME_EXPIRY) &&
  Boolean(content.password || content.unlock || !(tried.password || tried.unlock));

/**
 * `inDoubt` collects the form's tries that got no answer. One that was saved is no other edit:
 * merging with it would keep what the person has since taken back.
 */
export async function saveEdit(
  key: string,
  content: EditorContent,
  sending: Sending,
  inDoubt: EditorContent[],
  formOf = finishedForm,
): Promise<EditFailure | undefined> {
  const replacesTags = inDoubt.some(({ tags }) => tags !== content.tags);
  const post = (sent: EditorContent): ReturnType<typeof send> =>
    send("POST", ownerPath(key), { ...sending, form: (signal) => formOf(sent, signal) });

  const answer = await post({ ...content, replacesTags });
  const failure: EditFailure | undefined = answer.failure;
  if (content.onTop) return failure;
  if (answer.inDoubt) inDoubt.push(content);
  if (!failure?.meanwhile) return failure;

  for (const tried of inDoubt.filter((each) => overrules(content, each))) {
    // The paste has moved on, so this saves nothing. It succeeds if the paste is as it left it.
    const repeat = await post(tried);
    if (repeat.inDoubt) return repeat.failure;
    if (!repeat.failure)
      return (await post({ ...content, replacesTags, replacesOwn: true })).failure;
  }
  return failure;
}
