import { handler } from "@/lib/web/handler";
import { asksWhatFollows } from "@/lib/web/routes";
import { openInChosenCharset } from "./chosen-charsets";
import { answerExcerpt } from "./excerpt";
import { requestedExcerpt } from "./excerpt-query";
import { serveFollowing } from "./follow";
import { shellIntent } from "./open-request";
import { sendFile } from "./send-file";

/** The one excerpt that caches keep. Others are countless, and would push out what readers share. */
const CACHED_QUERY = /^\?errors=?$/;

export const serveRaw = handler<{ key: string; name?: string[] }>(
  async (request, { key, name }) => {
    if (!name && asksWhatFollows(request)) return serveFollowing.reply(request, { key });
    const only = name ? { name: name.join("/") } : "first";
    const excerpt = requestedExcerpt(request.url);
    if (excerpt && "refused" in excerpt) return excerpt;
    if (excerpt) {
      return answerExcerpt(request, key, excerpt, {
        // A paste's failure may be in any of its files.
        only: excerpt.kind === "errors" && !name ? undefined : only,
        cacheable: CACHED_QUERY.test(new URL(request.url).search),
      });
    }
    const paste = await openInChosenCharset(request, key, {
      only,
      intent: shellIntent(request),
      // The names of an encrypted paste's files are inside it.
      takesAgeFile: !name,
    });
    return "refused" in paste ? paste : sendFile(request, paste);
  },
);
