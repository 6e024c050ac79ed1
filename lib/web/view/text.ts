import { originOf } from "@/lib/http/origin";
import { inTurnIfLarge } from "@/lib/limits/large-work";
import { respondLine } from "@/lib/http/respond";
import { totalSize } from "@/lib/pastes/total-size";
import { handler } from "@/lib/web/handler";
import { openInChosenCharset } from "./chosen-charsets";
import { answerExcerpt } from "./excerpt";
import { requestedExcerpt } from "./excerpt-query";
import { joinedText } from "./joined-text";
import { shellIntent } from "./open-request";
import { sendFile } from "./send-file";

/** What a shell gets at a page's URL. Never cacheable: some CDNs would hand it to browsers. */
export const serveText = handler<{ key: string }>(async (request, { key }) => {
  const excerpt = requestedExcerpt(request.url);
  if (excerpt) return "refused" in excerpt ? excerpt : answerExcerpt(request, key, excerpt);
  const paste = await openInChosenCharset(request, key, { intent: shellIntent(request) });
  if ("refused" in paste) return paste;
  return paste.files.length === 1
    ? sendFile(request, { ...paste, caching: null })
    : inTurnIfLarge(totalSize(paste.files), () =>
        respondLine(200, joinedText(paste, originOf(request.headers))),
      );
});
