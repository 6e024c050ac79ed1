import { handler } from "@/lib/web/handler";
import { openInChosenCharset } from "./chosen-charsets";
import { shellIntent } from "./open-request";
import { sendFile } from "./send-file";

export const serveRaw = handler<{ key: string; name?: string[] }>(
  async (request, { key, name }) => {
    const paste = await openInChosenCharset(request, key, {
      only: name ? { name: name.join("/") } : "first",
      intent: shellIntent(request),
    });
    return "refused" in paste ? paste : sendFile(request, paste);
  },
);
