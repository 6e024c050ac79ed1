import { joinedText } from "@/lib/http/joined-text";
import { openVisited, shellIntent } from "@/lib/http/open-request";
import { handler, respondLine } from "@/lib/http/respond";
import { sendFile } from "@/lib/http/send-file";

/** What a shell gets at a page's URL. Never cacheable: some CDNs would hand it to browsers. */
export const serveText = handler<{ key: string }>(async (request, { key }) => {
  const paste = await openVisited(request, key, { intent: shellIntent(request) });
  if ("refused" in paste) return paste;
  return paste.files.length === 1
    ? sendFile(request, { ...paste, caching: null })
    : respondLine(200, joinedText(paste));
});
