import type { NextRequest } from "next/server";
import type { OpenedPaste } from "@/lib/pastes/open";
import {
  BASE_HEADERS,
  type HeaderValues,
  isUnchanged,
  pasteHeaders,
  revalidationHeaders,
} from "./headers";
import { openAsStranger, openRequested } from "./open-request";
import { handOff, type PageOutcome } from "./page-handoff";
import { toPage } from "./page-response";
import { problemOf } from "./problems";
import { orUnavailable } from "./respond";
import { countOpening, isVisit } from "./visits";

const etagOf = (paste: OpenedPaste): string =>
  `W/"${process.env.BUILD_STAMP}-${paste.revision}-${paste.expiresAt?.getTime() ?? 0}"`;

function gateStatus(outcome: PageOutcome): { status: number; headers?: HeaderValues } {
  if (!("refused" in outcome) || outcome.refused === "reveal_required") return { status: 200 };
  const { status, headers } = problemOf(outcome);
  // A challenge would make the browser cover the page's own form with a dialog.
  return status === 401 ? { status } : { status, headers };
}

/**
 * Decides what a browser gets at a paste's link: the cacheable page if the paste is open to any
 * stranger, and otherwise the gate, which is never stored. The embed is its own gate.
 */
export async function routePastePage(
  request: NextRequest,
  segment: string,
  page: "full" | "embed",
): Promise<Response> {
  const framable = page === "embed";
  const outcome = await orUnavailable(
    framable ? openAsStranger(request.headers, segment) : openRequested(request, segment),
  );
  if (isVisit(request)) countOpening(outcome, request.headers);
  const posting = request.method === "POST";

  // Components' data shares the page's URL, and a CDN that ignores Vary would mix the two.
  if ("refused" in outcome || !outcome.caching || posting || request.headers.has("rsc")) {
    return toPage(request, {
      framable,
      rewrite: framable ? undefined : `/gate/${segment}`,
      requestHeaders: handOff(outcome),
      // The form's action runs after this, so what the gate would have said no longer holds.
      ...(!posting && gateStatus(outcome)),
    });
  }

  const headers = pasteHeaders(outcome, etagOf(outcome));
  if (isUnchanged(request.headers.get("if-none-match"), etagOf(outcome))) {
    return new Response(null, {
      status: 304,
      headers: revalidationHeaders({ ...BASE_HEADERS, ...headers }),
    });
  }
  return toPage(request, { framable, headers, requestHeaders: handOff(outcome) });
}
