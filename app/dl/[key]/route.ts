import { extensionOf } from "@/lib/text/picture-type";
import { makeZip } from "client-zip";
import { create as attachment } from "content-disposition";
import { pasteHeaders } from "@/lib/http/headers";
import { respond } from "@/lib/http/respond";
import { handler } from "@/lib/web/handler";
import { openVisited } from "@/lib/web/view/open-request";
import { sendFile } from "@/lib/web/view/send-file";

export const GET = handler<{ key: string }>(async (request, { key }) => {
  const paste = await openVisited(request, key, { takesAgeFile: true });
  if ("refused" in paste) return paste;
  if (paste.gate.encrypted) return sendFile(request, paste);
  const [first, ...others] = paste.files;
  if (others.length === 0) {
    return sendFile(request, paste, {
      "content-disposition": attachment(first.name ?? `${paste.key}.${extensionOf(first.image)}`),
    });
  }
  const entries = paste.files.map(({ name, bytes }) => ({
    name,
    input: bytes,
    lastModified: paste.createdAt,
  }));
  return respond(200, makeZip(entries), {
    ...pasteHeaders(paste, `"zip-${first.version}"`),
    "content-type": "application/zip",
    "content-disposition": attachment(`${paste.key}.zip`),
  });
});
