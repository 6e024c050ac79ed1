import { BASE_HEADERS, KEPT_FOR_A_DAY } from "@/lib/http/headers";
import { respond } from "@/lib/http/respond";
import { platform } from "@/lib/platform/platform";
import { handler } from "@/lib/web/handler";

/** An SVG keeps its own styles and pictures, and still runs no script if it is opened by itself. */
const POLICY = `${BASE_HEADERS["content-security-policy"]}; style-src 'unsafe-inline'; img-src data:`;

export const GET = handler(async () => {
  const { logoFile } = platform().branding;
  if (!logoFile) return { refused: "no_such_route" };
  return respond(200, logoFile.bytes, {
    "content-type": logoFile.mimeType,
    "content-security-policy": POLICY,
    "cache-control": KEPT_FOR_A_DAY,
  });
});
