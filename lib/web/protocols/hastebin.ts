import { originOf } from "@/lib/http/origin";
import { inTurnIfLarge } from "@/lib/limits/large-work";
import type { Reply } from "@/lib/http/message";
import { problemOf, type Refusal } from "@/lib/http/problems";
import { respondJson } from "@/lib/http/respond";
import { totalSize } from "@/lib/pastes/total-size";
import { createUploaded } from "@/lib/web/api/create";
import { handler } from "@/lib/web/handler";
import { joinedText } from "@/lib/web/view/joined-text";
import { openVisited } from "@/lib/web/view/open-request";

function word(refusal: Refusal): Reply {
  const { status, detail, headers } = problemOf(refusal);
  return respondJson(status, { message: detail }, headers);
}

export const createDocument = handler(async (request) => {
  const paste = await createUploaded(request);
  if ("refused" in paste) return paste;
  return respondJson(200, { key: paste.paste_id }, { "x-delete-token": paste.delete_token });
}, word);

export const readDocument = handler<{ key: string }>(async (request, { key }) => {
  const paste = await openVisited(request, key);
  if ("refused" in paste) return paste;
  return inTurnIfLarge(totalSize(paste.files), () =>
    respondJson(200, { key: paste.key, data: joinedText(paste, originOf(request.headers)) }),
  );
}, word);
