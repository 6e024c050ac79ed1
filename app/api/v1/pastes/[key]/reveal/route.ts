import { openRequested } from "@/lib/http/open-request";
import { originOf } from "@/lib/http/origin";
import { revealedJson } from "@/lib/http/paste-json";
import { handler, respondJson } from "@/lib/http/respond";

export const POST = handler<{ key: string }>(async (request, { key }) => {
  const paste = await openRequested(request, key, { intent: "reveal" });
  if ("refused" in paste) return paste;
  return respondJson(200, revealedJson(paste, originOf(request.headers)));
});
