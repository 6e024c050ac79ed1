import type { Incoming, Reply } from "@/lib/http/message";
import type { Refusal } from "@/lib/http/problems";
import { forLink, linkKeyOf } from "@/lib/links/link";
import { isLinkKey } from "@/lib/pastes/key";
import { NOT_FOUND } from "@/lib/pastes/look-up";
import { type Handler, handler } from "@/lib/web/handler";

// Some routes exist for pastes and for short links alike.
type Answer = (request: Incoming, key: string) => Promise<Reply | Refusal>;

/** A key may hold an encoded slash, and must not reach a link by it. */
export const aboutPaste = (answer: Answer): Handler<{ key: string }> =>
  handler(async (request, { key }) => (isLinkKey(key) ? NOT_FOUND : answer(request, key)));

export const aboutLink = (answer: Answer): Handler<{ code: string }> =>
  handler(async (request, { code }) => {
    const outcome = await answer(request, linkKeyOf(code));
    return "refused" in outcome ? forLink(outcome) : outcome;
  });
