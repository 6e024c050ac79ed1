import type { Refusal } from "@/lib/http/problems";
import { type Handler, handler } from "@/lib/http/respond";
import { forLink, linkKeyOf } from "@/lib/links/link";

// Some routes exist for pastes and for short links alike.
type Answer = (request: Request, key: string) => Promise<Response | Refusal>;

export const aboutPaste = (answer: Answer): Handler<{ key: string }> =>
  handler((request, { key }) => answer(request, key));

export const aboutLink = (answer: Answer): Handler<{ code: string }> =>
  handler(async (request, { code }) => {
    const outcome = await answer(request, linkKeyOf(code));
    return "refused" in outcome ? forLink(outcome) : outcome;
  });
