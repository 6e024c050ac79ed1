import { FEED_PATH, RECENT_COUNT, summaryOf } from "@/app/recent/listing";
import { titleOf } from "@/components/reader/heading/titles";
import { originOf } from "@/lib/http/origin";
import { respond } from "@/lib/http/respond";
import type { PasteDetails } from "@/lib/pastes/details";
import { pagePath } from "@/lib/pastes/paths";
import { listRecent } from "@/lib/pastes/recent";
import { platform } from "@/lib/platform/platform";
import { handler } from "@/lib/web/handler";
import { memberOrGuestOf } from "@/lib/web/view/open-request";

/** One character that XML forbids, even as a reference, would spoil the whole feed. */
const xml = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);

function entryOf(paste: PasteDetails, site: string): string {
  const link = site + pagePath(paste.key);
  return `<entry>
  <id>${link}</id>
  <link href="${link}"/>
  <title>${xml(titleOf(paste))}</title>
  <summary>${xml(summaryOf(paste))}</summary>
  <updated>${paste.createdAt.toISOString()}</updated>
</entry>`;
}

/** It holds no text, since a feed reader's copy cannot be taken down. */
export const GET = handler(async ({ headers }) => {
  const site = xml(originOf(headers));
  const siteName = xml(platform().settings.SITE_NAME);
  const pastes = await listRecent(RECENT_COUNT, await memberOrGuestOf(headers));
  if ("refused" in pastes) return pastes;
  const feed = `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>${site}/recent</id>
<link href="${site}/recent"/>
<link rel="self" href="${site}${FEED_PATH}"/>
<title>Recent pastes · ${siteName}</title>
<author><name>${siteName}</name></author>
<updated>${(pastes[0]?.createdAt ?? new Date()).toISOString()}</updated>
${pastes.map((paste) => entryOf(paste, site)).join("\n")}
</feed>
`;
  return respond(200, feed, { "content-type": "application/atom+xml; charset=utf-8" });
});
