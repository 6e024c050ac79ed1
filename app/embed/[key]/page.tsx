import { headers } from "next/headers";
import type { ReactNode } from "react";
import { EmbedRefusal } from "@/components/reader/embed-refusal";
import { takeHandoff } from "@/lib/web/handoff";
import { linkQueryOf } from "@/lib/web/page-response";
import { withLinkLanguage } from "@/lib/web/view/link-language";
import { openAsGuest } from "@/lib/web/view/open-request";
import { viewOf } from "@/lib/web/view/paste-view";
import { EmbeddedReader } from "./embedded-reader";
import "./embed.css";

type Props = { params: Promise<{ key: string }> };

export default async function EmbedPage({ params }: Props): Promise<ReactNode> {
  const { key } = await params;
  const sent = await headers();
  const outcome = takeHandoff(sent)?.paste ?? (await openAsGuest(sent, key));
  const view = viewOf(withLinkLanguage(outcome, key), linkQueryOf(sent));
  return (
    <div data-embedded>
      {"refused" in view ? (
        <EmbedRefusal refusal={view} segment={key} />
      ) : (
        <EmbeddedReader paste={view} />
      )}
    </div>
  );
}
