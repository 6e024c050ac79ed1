import type { NextRequest, NextResponse } from "next/server";
import { wantsText } from "@/lib/http/client";
import type { Reply } from "@/lib/http/message";
import { problemOf } from "@/lib/http/problems";
import { respondLine } from "@/lib/http/respond";
import { shortCodeIn } from "@/lib/pastes/key";
import { refuse } from "@/lib/web/handler";
import { toPage } from "@/lib/web/page-response";
import { linkHandoff, linkRequested, redirectTo } from "./redirect";

/** Decides what /s/… gives: the redirect, or else a page for a browser and a line for a shell. */
export async function routeShortLink(
  request: NextRequest,
  segment: string,
): Promise<Reply | NextResponse> {
  const { headers } = request;
  const { code, preview } = shortCodeIn(segment);
  const outcome = await linkRequested(headers, code);
  const refused = "refused" in outcome;
  if (!refused && !preview) return redirectTo(outcome, request);
  if (wantsText(headers))
    return refused ? refuse("/s/", outcome) : respondLine(200, outcome.target);
  return toPage(request, {
    ...(refused && problemOf(outcome)),
    rewrite: `/gate/s/${code || segment}`,
    requestHeaders: linkHandoff.handOff(request.headers, outcome),
  });
}
