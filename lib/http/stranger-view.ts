import type { HeaderSource } from "./client";
import { withLinkLanguage } from "./link-language";
import { openAsStranger } from "./open-request";
import { takeHandoff } from "./page-handoff";
import { type OutcomeView, viewOf } from "./paste-view";

/** For pages that are cached for everyone: only what is open to a stranger, whoever is asking. */
export async function strangerView(headers: HeaderSource, segment: string): Promise<OutcomeView> {
  const outcome = takeHandoff(headers) ?? (await openAsStranger(headers, segment));
  return viewOf(withLinkLanguage(outcome, segment));
}
