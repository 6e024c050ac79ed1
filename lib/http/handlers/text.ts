import { openInChosenCharset } from "@/lib/http/chosen-charsets";
import { joinedText } from "@/lib/http/joined-text";
import { shellIntent } from "@/lib/http/open-request";
import { politely } from "@/lib/http/politely";
import { handler, respondLine } from "@/lib/http/respond";
import { sendFile } from "@/lib/http/send-file";
import { totalSize } from "@/lib/pastes/total-size";

/** What a shell gets at a page's URL. Never cacheable: some CDNs would hand it to browsers. */
export const serveText = handler<{ key: string }>(async (request, { key }) => {
  const paste = await openInChosenCharset(request, key, { intent: shellIntent(request) });
  if ("refused" in paste) return paste;
  return paste.files.length === 1
    ? sendFile(request, { ...paste, caching: null })
    : politely(totalSize(paste.files), () => respondLine(200, joinedText(paste)));
});
