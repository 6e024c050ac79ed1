import { openInChosenCharset } from "@/lib/http/chosen-charsets";
import { shellIntent } from "@/lib/http/open-request";
import { handler } from "@/lib/http/respond";
import { sendFile } from "@/lib/http/send-file";

export const serveRaw = handler<{ key: string; name?: string[] }>(
  async (request, { key, name }) => {
    const paste = await openInChosenCharset(request, key, {
      only: name ? { name: name.join("/") } : "first",
      intent: shellIntent(request),
    });
    return "refused" in paste ? paste : sendFile(request, paste);
  },
);
