import { guestActorOf } from "@/lib/http/caller";
import type { HeaderSource } from "@/lib/http/client";
import type { OpenedPaste } from "@/lib/pastes/open";
import { overviewIn } from "@/lib/search/overview";
import type { PageOutcome } from "@/lib/web/handoff";
import { withChosenCharsets } from "./chosen-charsets";
import { withLinkLanguage } from "./link-language";
import { type OutcomeView, type PasteView, pasteViewOf, refusalViewOf } from "./paste-view";

/** The link's extension may choose a language, and its query charsets. */
type PageRequest = {
  segment: string;
  query: string;
  headers: HeaderSource;
  method?: string;
};

/** A view that is not `complete` may show a log as plain text, so no cache may keep it. */
export async function pageViewOf(
  opened: OpenedPaste,
  { segment, query, headers, method }: PageRequest,
): Promise<{ view: PasteView; complete: boolean }> {
  if (opened.gate.encrypted) return { view: pasteViewOf(opened), complete: true };
  const paste = withLinkLanguage(withChosenCharsets(opened, query), segment);
  const overview =
    method === "HEAD" || paste.run?.live
      ? { logs: [] }
      : await overviewIn(paste, guestActorOf(headers));
  const view = pasteViewOf(paste);
  if (!overview) return { view, complete: false };

  const { logs, cause } = overview;
  const files = view.files.map((file, at) => (logs[at] ? { ...file, log: logs[at] } : file));
  return { view: { ...view, files, ...(cause && { cause }) }, complete: true };
}

export const viewOf = async (outcome: PageOutcome, request: PageRequest): Promise<OutcomeView> =>
  "refused" in outcome ? refusalViewOf(outcome) : (await pageViewOf(outcome, request)).view;
