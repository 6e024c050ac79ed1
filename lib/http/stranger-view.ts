import { keyOf } from "@/lib/pastes/key";
import { openPaste } from "@/lib/pastes/open";
import { actorOf } from "./caller";
import type { HeaderSource } from "./client";
import { withLinkLanguage } from "./link-language";
import { takeHandoff } from "./page-handoff";
import { type OutcomeView, viewOf } from "./paste-view";

/** For pages that are cached for everyone: only what is open to a stranger, whoever is asking. */
export async function strangerView(headers: HeaderSource, segment: string): Promise<OutcomeView> {
  const outcome = takeHandoff(headers) ?? (await openPaste(keyOf(segment), actorOf(headers)));
  // The proxy honours a password sent in a header.
  if (!("refused" in outcome) && outcome.hasPassword) {
    return viewOf({ refused: "password_required", burns: outcome.burnAfterReading });
  }
  return viewOf(withLinkLanguage(outcome, segment));
}
