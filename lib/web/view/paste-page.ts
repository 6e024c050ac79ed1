import type { NextRequest, NextResponse } from "next/server";
import type { HeaderValues } from "@/lib/http/headers";
import type { Reply } from "@/lib/http/message";
import { problemOf } from "@/lib/http/problems";
import { notModified, orUnavailable } from "@/lib/http/respond";
import { handOff, type PageOutcome } from "@/lib/web/page-handoff";
import { toPage } from "@/lib/web/page-response";
import { countOpening, isVisit } from "@/lib/web/visits";
import { openAsGuest } from "./open-request";
import { asksForHtml, isPlain, openPage, pageHeaders, plainPage } from "./plain-page";

type Routed = Promise<Reply | NextResponse>;

function gateStatus(outcome: PageOutcome): { status?: number; headers?: HeaderValues } {
  if (!("refused" in outcome) || outcome.refused === "reveal_required") return {};
  const { status, headers } = problemOf(outcome);
  // A challenge would make the browser cover the page's own form with a dialog.
  return status === 401 ? { status } : { status, headers };
}

/** A browser gets the plain page if it can, and otherwise the gate, which is never stored. */
export async function routePastePage(request: NextRequest, segment: string): Routed {
  const rewrite = `/gate/${segment}`;
  // The form's action opens the paste for itself, and decides what the page shows.
  if (request.method === "POST") return toPage(request, { rewrite });
  const outcome = await openPage(request, segment);
  if (isPlain(request, outcome)) return plainPage(request, segment, outcome);
  return toPage(request, {
    rewrite,
    requestHeaders: handOff(request.headers, outcome),
    ...gateStatus(outcome),
  });
}

/** The embed is its own gate. */
export async function routeEmbed(request: NextRequest, segment: string): Routed {
  const outcome = await orUnavailable(openAsGuest(request.headers, segment));
  if (isVisit(request)) countOpening(outcome, request.headers);
  const head =
    asksForHtml(request) && !("refused" in outcome)
      ? { headers: pageHeaders(outcome, process.env.BUILD_STAMP) }
      : gateStatus(outcome);
  return (
    notModified(request, head.headers ?? {}) ??
    toPage(request, { framable: true, requestHeaders: handOff(request.headers, outcome), ...head })
  );
}
