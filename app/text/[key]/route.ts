import { openRequested, shellIntent } from "@/lib/http/open-request";
import { handler, respondLine } from "@/lib/http/respond";
import { sendFile } from "@/lib/http/send-file";
import { textOf } from "@/lib/pastes/decode";

/** What a shell gets at a page's URL. Never cacheable: some CDNs would hand it to browsers. */
export const GET = handler<{ key: string }>(async (request, { key }) => {
  const paste = await openRequested(request, key, { intent: shellIntent(request) });
  if ("refused" in paste) return paste;
  if (paste.files.length === 1) return sendFile(request, { ...paste, caching: null });
  // Several files are laid out as `head` would.
  return respondLine(
    200,
    paste.files.map((file) => `==> ${file.name} <==\n${textOf(file)}`).join("\n"),
  );
});
