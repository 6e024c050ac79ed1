import { createdState, type CreatedState, newFormKey } from "@/components/editor/editor-state";
import type { Encrypter } from "@/components/editor/encryption/encrypter";
import { textOf } from "@/components/editor/encryption/text-of";
import { copyText } from "@/components/ui/clipboard";
import { waitAtMost } from "@/components/ui/wait-at-most";
import { PROOF_HEADER, withSecret } from "@/lib/encryption/link";
import type { CreatedJson } from "@/lib/web/editor/create";
import { EARLIER_PROOF_HEADER, type EditorContent } from "@/lib/web/editor/editor-content";
import type { Failure } from "@/lib/web/editor/failure";
import { finishedForm } from "./finished-form";
import { type Answer, send, type Sending, unlessStopped } from "./send";
import { noteAnswered, noteSent, unanswered } from "./unanswered";
import { whyTooLarge } from "./use-submit";

/** A browser may be asking for leave to copy, and the link must not wait for that. */
const COPY_WAIT_MS = 2000;

/** What a form knows of its own tries. */
export type Tries = {
  /** Of those that got no answer. Storage may be off, or another tab's by now. */
  keyInDoubt?: string;
  encrypter: Encrypter;
};

type Outcome = CreatedState | { failure: Failure };

async function sendOnce(content: EditorContent, sending: Sending, tries: Tries): Promise<Answer> {
  const earlierKey = tries.keyInDoubt ?? unanswered()?.formKey;
  const formKey = earlierKey ?? newFormKey();
  const proof = tries.encrypter.key?.proof;
  noteSent(formKey);
  const answer = await send("POST", "/api/editor", {
    ...sending,
    headers: {
      "idempotency-key": formKey,
      ...(proof && { [EARLIER_PROOF_HEADER]: proof }),
      ...(proof && content.encrypted && { [PROOF_HEADER]: proof }),
    },
    form: (signal) => finishedForm(content, signal),
  });
  // A refusal says nothing of the tries before it.
  const inDoubt = answer.failure && (answer.inDoubt || earlierKey);
  tries.keyInDoubt = inDoubt ? formKey : undefined;
  if (!inDoubt) noteAnswered(formKey);
  return answer;
}

/** The form as it leaves the browser: its one file is the age file, and it has no title. */
async function encrypted(
  content: EditorContent,
  maxBytes: number,
  encrypter: Encrypter,
): Promise<EditorContent | Failure> {
  const text = await textOf(content);
  const ageFile = "detail" in text ? text : await encrypter.ageFileOf(text);
  if ("detail" in ageFile) return ageFile;
  const sent = { ...content, title: "", files: [ageFile] };
  const detail = whyTooLarge(sent, maxBytes);
  return detail ? { detail } : sent;
}

type Creating = Sending & { maxBytes: number };

async function create(content: EditorContent, sending: Creating, tries: Tries): Promise<Outcome> {
  const sent = content.encrypted
    ? await unlessStopped(encrypted(content, sending.maxBytes, tries.encrypter), sending.signal)
    : content;
  if ("detail" in sent) return { failure: sent };
  const { body, failure } = await sendOnce(sent, sending, tries);
  if (failure) return { failure };

  const created = createdState(body as CreatedJson, content);
  const secret = tries.encrypter.key?.secret;
  const linkOf = (url: string, keyFits?: boolean): string =>
    secret && keyFits ? withSecret(url, secret) : url;
  return {
    ...created,
    url: linkOf(created.url, content.encrypted),
    earlier: created.earlier.map((paste) => ({ ...paste, url: linkOf(paste.url, paste.keyFits) })),
  };
}

/** Call it straight from the click or key press: Safari lets a copy start only then. */
export async function createAndCopy(
  content: EditorContent,
  sending: Creating,
  tries: Tries,
): Promise<Outcome> {
  const creating = create(content, sending, tries);
  const copying = copyText(
    creating.then((outcome) =>
      "failure" in outcome ? Promise.reject(new Error(outcome.failure.detail)) : outcome.url,
    ),
  );
  const outcome = await creating;
  if ("failure" in outcome) return outcome;
  return { ...outcome, copied: (await waitAtMost(copying, COPY_WAIT_MS)) ?? false };
}
