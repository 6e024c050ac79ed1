import { sharedDraftPage } from "@/components/editor/drafts/shared-draft";
import { newNonce, pagePolicy } from "@/lib/http/headers";
import { respond } from "@/lib/http/respond";
import { handler } from "@/lib/web/handler";
import { readSharedText } from "@/lib/web/install/shared-text";

export const POST = handler(async (request) => {
  const shared = await readSharedText(request);
  if ("refused" in shared) return shared;
  const nonce = newNonce();
  return respond(200, sharedDraftPage(shared, nonce), {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": pagePolicy(nonce),
  });
});
