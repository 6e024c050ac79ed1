import { renderSVG } from "uqr";
import { respond } from "@/lib/http/respond";
import { findOwnLink } from "@/lib/links/manage";
import { QR_OPTIONS } from "@/lib/pastes/qr-options";
import { linkJson } from "@/lib/web/links/json";
import { linkerHandler } from "@/lib/web/links/linker-handler";

export const GET = linkerHandler(async (_request, { member, origin }, code) => {
  const link = await findOwnLink(code, member.id);
  if ("refused" in link) return link;
  const picture = renderSVG(linkJson(link, origin).short_url, QR_OPTIONS);
  return respond(200, picture, { "content-type": "image/svg+xml" });
});
